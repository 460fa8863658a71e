version: 2
presets: [api-server, gpu]
