version: 1
presets: [api-server, gpu]
