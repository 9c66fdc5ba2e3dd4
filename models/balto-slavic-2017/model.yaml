format: 4
parser: covington
treebank: lv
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
dev_scores:
  LAS: null
footprint:
  psegmor: 74448896
  raw: 94371840
provenance:
  built_by: scripts/build-models --device torch-cpu balto-slavic-2017
  networks: tagger, parser and second stage trained in PyTorch, on all the data named here
treebanks:
  lv:
    treebank: lv
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 2828
      words: 41247
      licence: CC BY-NC-SA 4.0
      credit: UD_Latvian-LVTB of UD 2.0, by Pretkalniņa, Lauma; Saulīte, Baiba; Rituma, Laura; Grūzītis, Normunds
      parts:
      - train
      - dev
      sha256: 1722eef308bc294cb45a808fd119a9a5ff4b2c29d77ab06824ca4b6f0f412f09
    dev_scores:
      LAS: 70.8
      UAS: 76.54
      UPOS: 94.86
      words: 3014
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 94371840
    provenance:
      tokenizer: UDPipe's GRU, trained on lv with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 97.82
          - 98.12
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
  sl:
    treebank: sl
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 666
      words: 12623
      licence: CC BY-NC-SA 4.0
      credit: UD_Slovenian-SSJ of UD 2.0, by Dobrovoljc, Kaja; Erjavec, Tomaž; Krek, Simon
      parts:
      - dev
      sha256: 721157831139af52adc2640cb8f3bc61dc1e71fab38d780856d0bbaaa9f2207d
    dev_scores:
      LAS: 76.18
      UAS: 80.69
      UPOS: 94.17
      words: 1440
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 94371840
    provenance:
      tokenizer: UDPipe's GRU, trained on sl with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 98.53
          - 98.53
  sl_sst:
    treebank: sl_sst
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 1537
      words: 17090
      licence: CC BY-NC-SA 4.0
      credit: UD_Slovenian-SST of UD 2.0, by Dobrovoljc, Kaja; Nivre, Joakim
      parts:
      - train
      sha256: 30ad5b165db1e29fb3a761063119baac769b75a99503cb2ccece6781e5dc9565
    dev_scores:
      LAS: 62.78
      UAS: 71.07
      UPOS: 92.63
      words: 1953
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 94371840
    provenance:
      tokenizer: UDPipe's GRU, trained on sl_sst with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 26.29
          - 26.29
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
  lv.classes.npz: 1d72f295a17d61378af8fda45cfbee84d1747c315b54f86de418fba8aeb83528
  lv.confidence.json: 1628310fa9b77e6b442ad2d18b5fd902ba7fd020f9304d7bd79fa2f9b429ad36
  lv.exceptions.json: f4b8682c59ee754edff0590057eeb6894142a2d14ffbbc905653837787c9e484
  lv.labels.json.xz: 141398445c891c8368718cdf460985bd678d17d4358a972d3ac12e885319e07d
  lv.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  lv.refiner.json.xz: 477f973a1016228f5d253b3266f08eead1a925a7ea163917708c8166530ff071
  lv.tags.json.xz: 2f7de54d072ca1166b6345b85b91fb69d66581247dd4a0f69b55030e3edab5a0
  lv.treebank.npz: 56110b691e6e021b52a52a184354f2d02496012203bd03d75d053838cd4f9b88
  lv.udpipe.model: 6e5f167649f8e5fa0168581440bd18a46079be8256ccb7a72faea9a5c2ccc635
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
  sl.classes.npz: 0fd4775b0478c3445904f45aa826234008a97e6acf9c0989d9f71010c495e125
  sl.confidence.json: 630a85f37163719f5d336aa11aad674c6ec27f20a248a9ed6ca036ea18b4842e
  sl.exceptions.json: 9ff29a0f7e7142e9251d8cdff6f3ba636c44d6bc25d403bbbb2d7d43017796a8
  sl.labels.json.xz: 46475c06aff96e42ec3d532eb57ff8c0efed11ece863fc1fe688dcb882d0a465
  sl.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  sl.tags.json.xz: 533b173ebbcd69942830306c8676c0f718f3590f5b3c496ed15244dd630e1966
  sl.treebank.npz: 42de18db5618cd062ef24686a4ae28a7faae19a3db9ec4c6425a4290ba6fc938
  sl.udpipe.model: 6c1da9c5b192a104cd91f06ba9528c8cb1497b0f0163888c44042eac7803dcc3
  sl_sst.classes.npz: 44e1459f6383881a5f977b30980ef0b2b301c504641b48d2b3b43e51d6ea3f3b
  sl_sst.confidence.json: 464414d2f5ba92d3a83ab26aea6b37ad68929918d7f9140d640077bef29a6beb
  sl_sst.exceptions.json: 42d91d74bfb4ba12580471ea24ec6c317077e1bbb82289a62a79b4ebdc253339
  sl_sst.labels.json.xz: 1621645aa06b585affb738652f240db29a64dad467fd5e35e7b741686b702dd4
  sl_sst.marks.json: c23476590282cfe4ec583c6732717b837d16fa442529808e285c14a5eaf1880a
  sl_sst.spacing.json: 8d7f0e76ecc090b6be1c44795ef716e78b48fcbdf9a19b1bd4b07af3478032f9
  sl_sst.tags.json.xz: 14c650390fddb7374fac231fbaf8821de92a6376cde1cb161ca2ccc72e05dba5
  sl_sst.treebank.npz: 325e2ced1b718488535558f6946ae6c89dd33d6931fc72a78276118aa6687c9e
  sl_sst.udpipe.model: dd60275e4620ea45a56dc7b6acccd8771a415d4a9916844e55de98a4496bb746
  tagger.npz: 34d18a610118d28329e3f7050efa44e2f779c6097fb314f8423e0a3a78db1a2f
