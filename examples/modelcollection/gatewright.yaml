version: 2
presets: [api-server]
policies:
  - id: modelcollection-predictor
