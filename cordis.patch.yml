- insert:
    - id: viva
      name: dsh-viva
