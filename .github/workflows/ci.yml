# This workflow has been checked with actionlint, but has not yet been run on GitHub.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container:
      image: python:3.11-bookworm
      options: --privileged  # the tests make network and process namespaces
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory '*'
      - run: .ci/run

  image:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: docker build -t udbox .
      - run: docker run --rm --network none -v "$PWD/examples/task:/in:ro" -v "$PWD/out:/out" udbox
      - run: docker compose up --wait serve
      - run: curl --fail -d data=Hello -d tokenizer -d tagger -d parser http://127.0.0.1:8001/process

  wheels:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: pipx run cibuildwheel --output-dir dist
      - uses: actions/upload-artifact@v4
        with:
          name: wheels-${{ matrix.os }}
          path: dist

  source-and-models:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: pipx run build --sdist --outdir dist .
      - run: pipx run build --wheel --outdir dist best
      - run: pipx run build --wheel --outdir dist restricted
      - uses: actions/upload-artifact@v4
        with:
          name: source-and-models
          path: dist
