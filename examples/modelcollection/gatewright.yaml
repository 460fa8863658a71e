version: 1
presets: [api-server]
policies:
  - id: modelcollection-predictor
