# yaml-language-server: $schema=generated/schemas/gatewright.yaml.schema.json
version: 1
presets: [recommended, gpu]
gatekeeper:
  templates: all
