# Every library policy in every target, each by itself and with its type guard.
version: 1
presets: [all]
