- insert:
    - id: viva-bilingual
      name: dsh-viva-bilingual
