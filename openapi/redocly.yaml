telemetry: off
apis:
  tilejudge:
    root: openapi.json
extends:
  - recommended-strict
rules:
  # The package is private and grants no licence.
  info-license: off
  info-license-strict: off
