- insert:
    - id: side-assistant
      name: dsh-side-assistant
