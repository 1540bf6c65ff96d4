- insert:
    - id: viva-team
      name: dsh-viva-team
