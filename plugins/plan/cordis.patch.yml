- insert:
    - id: viva-plan
      name: dsh-viva-plan
