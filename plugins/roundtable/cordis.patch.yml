- insert:
    - id: viva-roundtable
      name: dsh-viva-roundtable
