format: 4
parser: covington
treebank: pl
tagger: own
training_data:
  sentences: 15528
  words: 220944
  licence: CC BY-NC-SA 3.0; CC BY-NC-SA 4.0; GNU GPL 3.0
  credit: the makers of the treebanks that this file names
  sources:
  - treebank: sk
    words: 11140
    licence: CC BY-SA 4.0
    credit: UD_Slovak-SNK of UD 2.0, by Gajdošová, Katarína; Šimková, Mária; Zeman, Daniel
    parts:
    - dev
    sha256: 83c835bd7656b66865ccddae0ae26d87ce4a33082f9418aa661d5e202b86d064
  - treebank: ru_taiga.current
    words: 56041
    licence: CC BY-SA 4.0
    credit: UD_Russian-Taiga of UD 2.7/2.16, by Lyashevskaya, Olga; Rudina, Olga; Vlasova, Natalia; Zhuravleva,
      Anna
    parts:
    - train
    - dev
    sha256: 8c0ea4a1bebe66a5cf68093fdda2e44ef30e165f3b3ff2e0374056e3f5ee69d4
  - treebank: uk_parlamint.current
    words: 36872
    licence: CC BY-SA 4.0
    credit: UD_Ukrainian-ParlaMint of UD 2.15/2.16, by Shvedova, Maria; Lukashevskyi, Arsenii
    parts:
    - train
    - dev
    sha256: 0e980186f7fe3b2a8e8bb3cecc1e1fbf61b5766318e0bf048bce63da471bd996
  - treebank: ru
    words: 10677
    licence: CC BY-NC-SA 4.0
    credit: UD_Russian-GSD of UD 2.0, by McDonald, Ryan; Nikolaev, Vitaly; Lyashevskaya, Olga
  - treebank: bg
    words: 14472
    licence: CC BY-NC-SA 3.0
    credit: UD_Bulgarian-BTB of UD 2.0, by Simov, Kiril; Osenova, Petya; Popel, Martin
  - treebank: uk
    words: 11557
    licence: CC BY-NC-SA 4.0
    credit: UD_Ukrainian-IU of UD 2.0, by Kotsyba, Natalia; Moskalevskyi, Bohdan
  - treebank: lv
    words: 41247
    licence: CC BY-NC-SA 4.0
    credit: UD_Latvian-LVTB of UD 2.0, by Pretkalniņa, Lauma; Saulīte, Baiba; Rituma, Laura; Grūzītis, Normunds
  - treebank: sl
    words: 12623
    licence: CC BY-NC-SA 4.0
    credit: UD_Slovenian-SSJ of UD 2.0, by Dobrovoljc, Kaja; Erjavec, Tomaž; Krek, Simon
  - treebank: sl_sst
    words: 17090
    licence: CC BY-NC-SA 4.0
    credit: UD_Slovenian-SST of UD 2.0, by Dobrovoljc, Kaja; Nivre, Joakim
dev_scores:
  LAS: null
footprint:
  psegmor: 74448896
  raw: 94371840
provenance:
  built_by: scripts/build-models --device torch-cpu balto-slavic-2017
  networks: tagger, parser and second stage trained in PyTorch, on all the data named here
treebanks:
  pl:
    treebank: pl
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 926
      words: 9225
      licence: GNU GPL 3.0
      credit: UD_Polish-PDB of UD 2.0, by Zeman, Daniel; Mašek, Jan; Rosa, Rudolf
      parts:
      - dev
      sha256: 13ad6ece6384f377d283376e4bedef8e00b80ed31ec1877e51b08bb618a7a145
    dev_scores:
      LAS: 74.35
      UAS: 81.41
      UPOS: 92.45
      words: 1033
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 94371840
    provenance:
      tokenizer: UDPipe's GRU, trained on pl with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
          contractions:
          - 80.0
          - 80.0
settings:
  preset: default
  epochs: 14
  kept_epoch: 14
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
  encoder.npz: a37c8f30a0463e0c11d7302242312c5456a259c2c56e2cb16474f1d8c0c477a0
  lexicon.json.xz: 6864386cf192332530aaa779dab2b5374a41a0d6c412c6e15ae5d6f5288dfb61
  perceptrons.npz: d95b7513fe9f6df8ab15771a2b6a5d2ab1e0dfc3770e6879b20224f8b9b480d2
  pl.classes.npz: dbb3dd3569e36136b1210800579f0dcb54984832af3bc7f347be1411ae0ccd9d
  pl.confidence.json: b124dcecedeafc2bdc9898629be893d25913d6f3e52547193cc635b6a6dd6f4d
  pl.exceptions.json: afbcd35e057e2923c4d91120c48ac81f4bf2e6eb51cdf2d7c54ac25fc51235a2
  pl.labels.json.xz: dfd79b0e7099e83262e5be6e592e5c7aee5f0c3ae027d037220dc5ad97e759d2
  pl.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  pl.tags.json.xz: b73bc282c55ae9abd6c14b60835bf9bbcf4aa59ac0d8d5cb8428fc86fc3ebcca
  pl.treebank.npz: 28df57fc1bff80165ff2b4830c312c5376bde900ecb18035330d8ef6246cb255
  pl.udpipe.model: f6e68119fe62d8e93e15a599bf4edfdaa77922bd533b61b41148febd4ea2f59e
  refiner.npz: cce7964390cdf7032ff152d51afaca07af4d59f39cea686f99325c5f0dc6dc15
  seen.bin: 92fdf7ded38f899991354065c3e4427c119e9bdc17598397c317a8d08680a7a1
  tagger.npz: 34d18a610118d28329e3f7050efa44e2f779c6097fb314f8423e0a3a78db1a2f
