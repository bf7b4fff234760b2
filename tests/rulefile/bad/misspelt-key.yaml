extends: on-par
scorring: signed
