# yaml-language-server: $schema=generated/schemas/gatewright.yaml.schema.json
version: 2
presets: [recommended, gpu]
policies:
  # These four repeat the API server's own validation, so a cluster gains nothing from them.
  - { id: gpu-pod-level, targets: [check, conftest] }
  - { id: gpu-request-limit, targets: [check, conftest] }
  - { id: gpu-resource-name, targets: [check, conftest] }
  - { id: gpu-whole-number, targets: [check, conftest] }
gatekeeper:
  templates: all
