extends: ../../../rulesets/on-par.yaml
