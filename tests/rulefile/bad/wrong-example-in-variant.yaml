extends: on-par
variants:
  mine:
    scoring: signed
    examples:
      - {rolls: [1, 1], total: 1}
