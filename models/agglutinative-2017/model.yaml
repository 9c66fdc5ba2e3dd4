format: 4
parser: covington
treebank: hu
tagger: own
training_data:
  sentences: 16429
  words: 203220
  licence: CC BY-NC-SA; CC BY-NC-SA 3.0; CC BY-NC-SA 3.0 US; CC BY-NC-SA 4.0
  credit: the makers of the treebanks that this file names
  sources:
  - treebank: fi
    words: 15924
    licence: CC BY-SA 4.0
    credit: UD_Finnish-TDT of UD 2.0, by Ginter, Filip; Kanerva, Jenna; Laippala, Veronika; Missilä, Anna; Ojala,
      Stina; Pyysalo, Sampo
    parts:
    - dev
    sha256: 44afd95b5cf7a8738d3c837cf40bb01677f99aa5efb5803c0d26a8262f2a6093
  - treebank: eu
    words: 21673
    licence: CC BY-NC-SA 3.0
    credit: UD_Basque-BDT of UD 2.0, by Aranzabe, Maria Jesus; Atutxa, Aitziber; Bengoetxea, Kepa; Diaz de Ilarraza,
      Arantza; Goenaga, Iakes; Gojenola, Koldo; Uria, Larraitz
  - treebank: ko
    words: 60414
    licence: CC BY-NC-SA 3.0 US
    credit: UD_Korean-GSD of UD 2.0, by McDonald, Ryan; Nivre, Joakim; Zeman, Daniel; Choi, Jinho
  - treebank: tr
    words: 45051
    licence: CC BY-NC-SA
    credit: UD_Turkish-IMST of UD 2.0, by Çöltekin, Çağrı; Cebiroğlu Eryiğit, Gülşen; Gökırmak, Memduh; Kaşıkara,
      Hüner; Sulubacak, Umut; Tyers, Francis
dev_scores:
  LAS: null
footprint:
  psegmor: 73400320
  raw: 87031808
provenance:
  built_by: scripts/build-models --device torch-cpu agglutinative-2017
  networks: tagger, parser and second stage trained in PyTorch, on all the data named here
treebanks:
  hu:
    treebank: hu
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 1250
      words: 28547
      licence: CC BY-NC-SA 3.0
      credit: UD_Hungarian-Szeged of UD 2.0, by Farkas, Richárd; Simkó, Katalin; Szántó, Zsolt; Varga, Viktor; Vincze,
        Veronika
      parts:
      - train
      - dev
      sha256: 92f2acaa776994793f4dfc6f230085d8a3202396eae72362e94470c9df553197
    dev_scores:
      LAS: 68.34
      UAS: 74.33
      UPOS: 94.61
      words: 3023
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 87031808
    provenance:
      tokenizer: UDPipe's GRU, trained on hu with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 98.02
          - 99.01
  et:
    treebank: et
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 2948
      words: 31611
      licence: CC BY-NC-SA 4.0
      credit: UD_Estonian-EDT of UD 2.0, by Muischnek, Kadri; Müürisep, Kaili; Puolakainen, Tiina
      parts:
      - train
      - dev
      sha256: 902a3c6434f7fc44102c5ee83213b5ca82e6f2999e7e5ae5de1e3160adcf91cf
    dev_scores:
      LAS: 62.41
      UAS: 72.08
      UPOS: 89.07
      words: 3009
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 87031808
    provenance:
      tokenizer: UDPipe's GRU, trained on et with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 94.52
          - 94.52
settings:
  preset: default
  epochs: 11
  kept_epoch: 11
  word_dropout: 1.0
  input_dropout: 0.1
  tag_noise: 0.3
  column_dropout: 0.2
  tag_dropout: 0.5
  spelling_noise: 0.1
  letter_dropout: 0.01
  sentence_letter_dropout: 0.05
  min_count: 2
  max_vocabulary: 30000
  max_words: 12000
  prefixes: 4
  suffixes: 5
  trigrams: 8
  categories: true
  whole_feats: false
  batches_per_epoch: 50
  max_batch_words: 600
  word_size: 48
  affix_size: 80
  upos_size: 24
  xpos_size: 24
  feats_size: 32
  treebank_size: 24
  embedding_bits: 5
  treebank_dropout: 0.05
  encoder_layers: 0
  context_size: 192
  context_dropout: 0.2
  lstm_layers: 2
  lstm_units: 96
  own_tagger: true
  tagger_units: 96
  slots: 10
  distance_features: true
  move_units: 64
  label_units: 96
  monotonic: true
  attach_headless: true
  margin_loss: false
  exploration: 0.9
  aggressive: false
  patience: 3
  learning_rate: 0.007
  decay: true
  dropout: 0.15
  training_words: 1300000
  min_epochs: 20
  max_epochs: 100
  large_treebank_words: 0
  device: torch-cpu
  second_stage_epochs: 4
seed: 1
files:
  encoder.npz: 411443687bb73b2b1cf0dcaea2a8d8b24caaea3ff9dbd567160274389e99926a
  et.classes.npz: 3babc5f1e4d7738dc4925b337490c94b63c090bc8b0ed30d5ab39d6875c60d67
  et.confidence.json: 15258a7a300a65153939d939e32a209210cb2e4c27c4b881d81f02d03568b5e7
  et.exceptions.json: 4e27ff7a7e4c1400680a654911f4082406bf46d4503d588d9cbc8aefd1dd19fb
  et.labels.json.xz: 4951fdfef35ad8864bdbdf86b2aa722d33877e32be92135518b073b8a43233c2
  et.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  et.tags.json.xz: 9e3ef9fa7b75a1eba17faab48060a8bb34ff6ce2c0c764ea5bf10e20c10a1741
  et.treebank.npz: f7a8635ba599ef294bdcb7de11f5f392e35bcc921da406f18276adedee4c2b7d
  et.udpipe.model: 7c8b80f6dce33c0fa6d51045338e6776de9fd265e1c3d8befed8528d1c9134e1
  hu.classes.npz: 9ecc11b2a22c0465d9db5a6046a5db88d30212fb5ce8c083265f66875d0db009
  hu.confidence.json: 2c800dc0bf0d99937e5c8bd30fe45394e2142871013c5a710dcea44a7bbf0497
  hu.exceptions.json: df355a65210dd17988249f227cb8d7f95d5c5c547dc043cfa8ee79d8f1f00c38
  hu.labels.json.xz: bf0706c9a47fc1dbb49d90c9e662ce22312a6b44f31e08ddd11279dea3caca39
  hu.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  hu.refiner.json.xz: 3499340452818bfa1e566592eb80015c162a8bba0f02a1b956fb4733c7335d83
  hu.tags.json.xz: fdbaff15d5ccae3e17fb0293b9fda1fd9d6025b2d181a1201c4bea8b9a1e7053
  hu.treebank.npz: b4d2d7df6106cb21c1c1378ca102f1b2d04c4436a6b90101e54b9cb9d9588540
  hu.udpipe.model: 25cebb465b58e90a40e3ac92673799aa1248a38c924ddca812f72b453bed21c3
  lexicon.json.xz: 02eb68d24476a2276a71050e165463da6e55c9aee9e3a3db5dde6e28c19939bb
  perceptrons.npz: fc09dfbd6546bb4e3d5fe1571b6203940448a7cdeb45cd96836517ffc513cf1b
  refiner.npz: 2d8028fbf60a64f27000f450a52fa6568d51712adb35956dfc6c574fc7e34227
  seen.bin: 69dd3a2d070f2856c9f5c36788f0ace764c03ae55ead00010c69c39817057948
  tagger.npz: 51724b02267d4c9059d56cce80da249566315864ce3438e6e5e4ce4c27f7f297
