packages:
  - spec
  - packages/*/*
  - tools/*

# Lets scripts set environment variables on Windows too.
shellEmulator: true

# No dependency needs its install script, so none is run.
ignoredBuiltDependencies:
  - "@scarf/scarf"
  - core-js
  - esbuild
  - msw
  - protobufjs

# Later releases of Prism's parts need Node 22.
overrides:
  "@stoplight/prism-core": 5.8.0
  "@stoplight/prism-http": 5.12.0
  "@stoplight/prism-http-server": 5.12.2
