format: 3
parser: covington
treebank: sme
tagger: own
training_data:
  sentences: 6442
  words: 55509
  licence: CC BY-SA 4.0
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
  - treebank: myv_jr.current
    words: 9248
    licence: CC BY-SA 4.0
    credit: UD_Erzya-JR of UD 2.17, by Rueter, Jack; Tyers, Francis; Klementieva, Elena; Erina, Olga; Riabov, Ivan
    parts:
    - train
    sha256: de432479c99c04e6389952b5fbb189c87f03f71f5a718b96b83a23fa8fa09623
dev_scores: {}
footprint:
  psegmor: 70254592
  raw: 80740352
provenance:
  built_by: scripts/build-models --device torch-cpu sme
  networks: tagger, parser and second stage trained in PyTorch, on all the data named here
treebanks:
  sme:
    treebank: sme
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 2109
      words: 15242
      licence: CC BY-SA 4.0
      credit: UD_North_Sami-Giella of UD 2.0, by Tyers, Francis; UD_North_Sami-Giella of UD 2.17, by Trosterud,
        Trond; Antonsen, Lene; Tyers, Francis
      parts:
      - sample
      - train
      sha256: 4b1a665f34763b2aa3a5cb992569fbffde5030f1bfe6f262b3823233548edece
    dev_scores:
      LAS: 58.37
      UAS: 66.41
      UPOS: 86.4
      words: 1691
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 70254592
      raw: 80740352
    provenance:
      tokenizer: UDPipe's GRU, trained on sme with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
  sme_giella.current:
    treebank: sme_giella
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 2089
      words: 15095
      licence: CC BY-SA 4.0
      credit: UD_North_Sami-Giella of UD 2.17, by Trosterud, Trond; Antonsen, Lene; Tyers, Francis
      parts:
      - train
      sha256: 4bc28cc74f92e1cb1188f9c4310561c83286dcd6d5baccad1ca76940e8112010
    dev_scores:
      LAS: 58.43
      UAS: 66.47
      UPOS: 86.4
      words: 1691
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 70254592
      raw: 80740352
    provenance:
      tokenizer: UDPipe's GRU, trained on sme_giella.current with spelling noise in PyTorch, for 400 steps at size
        24
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
settings:
  preset: default
  epochs: 10
  kept_epoch: 10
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
  encoder.npz: 2079c2ed9ebb1dbda4ac24ca177f624604306098d650a0833a8d260f95763a09
  lexicon.json.xz: 6a6aabb4dce2a019c74a0504b937eef8f1add482ff9e9abfd71a490d3ec6305a
  perceptrons.npz: ba4e3daf10f1c3e4bf68e647a29cd80ada6b89e3920ca01fb227107cd886e05b
  seen.bin: d4febd79d157ce2010ac4dc4951906fa63af8523664d0a892dad647d931ce78e
  sme.classes.npz: cc9a33cb22b6006bb90b1e551e095adff48ea343d1b567dc79bfb8c44db6f8ee
  sme.confidence.json: 108971a007287b0f376747a9fb88709852e1154311f7008fd68b59438683dddc
  sme.exceptions.json: be9434204a71d7b049a62e8fb95ec3ff70b1a668e488993682c3b9065cd047ca
  sme.labels.json.xz: 7955940d4c6ec236e15ccde480912355387e7592084fce130bac6713ccadae2e
  sme.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  sme.tags.json.xz: 202ce5cef8b5ebc11bdb93e3daf383a913c034da09bf3d67bc52d7011783e68e
  sme.treebank.npz: 386cc2b1726bcf0ac97073e3b1459354bbfb464985f3575ec83bfe47a06f123c
  sme_giella.current.classes.npz: 1fc3c29a4b13e9eb1dee3bd6394cee5059c9ee77c515e5a6b6c335e07140675e
  sme_giella.current.confidence.json: eb14df47d12ec39ed8b8b858f039f7d7b6ea4aa4afe8e8b465c517b2b0f56c7b
  sme_giella.current.exceptions.json: 7052eb6f881ad6f6168b709286d35da00da5b91e15c6a00fff790ffcb3431c6a
  sme_giella.current.labels.json.xz: 710ee46b5efa2e7c317468760a65b0459f4ecd678fdf2650d118bfe884f005ef
  sme_giella.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  sme_giella.current.tags.json.xz: 209cc3eb4cdfa6d3efd99d621accf6d98571830d2f6f36c821467e9c6fb76397
  sme_giella.current.treebank.npz: 8bb2da989c42811fd26c9875463e027f7761229a0246da3ddf6558aaa8e70ee7
  sme_giella.current.udpipe.model: 28566a4ea4cafb0ce7ccf5cea3268b4975581df7c331da03406465cb0bea18c5
  tagger.npz: 9f9e457f9e3c5768f48161df3c795d4f287ce6d96a2ba02b6fb86f0f64afd305
  udpipe.model: af3d885ab010b949c93b327c69cf50e00a1f14eea292635b30c3233d59220b36
