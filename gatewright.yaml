# yaml-language-server: $schema=generated/schemas/gatewright.yaml.schema.json
version: 2
presets: [recommended, gpu]
gatekeeper:
  templates: all
