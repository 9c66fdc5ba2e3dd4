format: 4
parser: covington
treebank: ca
tagger: own
training_data:
  sentences: 20355
  words: 255637
  licence: GNU GPL 3.0
  credit: the makers of the treebanks that this file names
  sources:
  - treebank: pl_mpdt.current
    words: 34248
    licence: CC BY-SA 4.0
    credit: UD_Polish-MPDT of UD 2.17, by Tomaszek, Kamil; Wróblewska, Alina; Wieczorek, Aleksandra
    parts:
    - dev
    - train
    sha256: 54d034aef47321e99f464219bfeccae8bd4558236254c728c6ff0bcb2c325de8
  - treebank: sk
    words: 895
    licence: CC BY-SA 4.0
    credit: UD_Slovak-SNK of UD 2.0, by Gajdošová, Katarína; Šimková, Mária; Zeman, Daniel
    parts:
    - dev
    sha256: 231e6f52ca549dc4c157cbc26e133030920586e084e8f5450cd653c6c3f2a50f
dev_scores: {}
footprint:
  psegmor: 246415360
  raw: 246415360
provenance:
  built_by: scripts/build-models --device torch-cpu best-gpl
treebanks:
  ca:
    treebank: ca
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 1572
      words: 51858
      licence: GNU GPL 3.0
      credit: UD_Catalan-AnCora of UD 2.0, by Martínez Alonso, Héctor; Pascual, Elena; Zeman, Daniel
      parts:
      - dev
      sha256: d36f12a711000fab1f04f0cae4af45dd6b8ba0bfdadd5903abfcc62a27f94ccb
    dev_scores:
      LAS: 87.66
      UAS: 90.29
      UPOS: 98.64
      words: 3006
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: ca
      network_words: 51858
  es_ancora:
    treebank: es_ancora
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 1445
      words: 46588
      licence: GNU GPL 3.0
      credit: UD_Spanish-AnCora of UD 2.0, by Martínez Alonso, Héctor; Zeman, Daniel
      parts:
      - dev
      sha256: 3ab95a42d4612fbb286df0aff3c81d05f9ef5375fe6f31dd2991fa8d948e98ba
    dev_scores:
      LAS: 90.98
      UAS: 92.88
      UPOS: 98.87
      words: 3004
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: es_ancora
      network_words: 46588
  pl:
    treebank: pl
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 786
      words: 7965
      licence: GNU GPL 3.0
      credit: UD_Polish-PDB of UD 2.0, by Zeman, Daniel; Mašek, Jan; Rosa, Rudolf
      parts:
      - dev
      sha256: e45821e0d2070f8c52e12bf49fd7a12b5ff1479ee0ff6c3072bad3a40f748d65
    dev_scores:
      LAS: 89.93
      UAS: 94.29
      UPOS: 98.74
      words: 1033
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: pl
      network_words: 7965
  pl_lfg.current:
    treebank: pl_lfg
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 14990
      words: 114083
      licence: GNU GPL 3.0
      credit: UD_Polish-LFG of UD 2.16, by Patejuk, Agnieszka; Przepiórkowski, Adam
      parts:
      - dev
      - train
      sha256: 350490256f200c95bdc4f87652c7f1ca18dbd3eaf952e403d66bc9004473bd76
    dev_scores:
      LAS: 94.9
      UAS: 96.2
      UPOS: 98.77
      words: 3000
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: pl_lfg.current
      network_words: 60003
settings:
  preset: best
  epochs: 8
  kept_epoch: 8
  word_dropout: 1.0
  input_dropout: 0.1
  tag_noise: 0.3
  column_dropout: 0.2
  tag_dropout: 0.7
  spelling_noise: 0.0
  letter_dropout: 0.01
  sentence_letter_dropout: 0.0
  min_count: 2
  max_vocabulary: 15000
  max_words: 1
  prefixes: 4
  suffixes: 5
  trigrams: 8
  categories: true
  whole_feats: false
  batches_per_epoch: 50
  max_batch_words: 1600
  word_size: 0
  affix_size: 48
  upos_size: 24
  xpos_size: 16
  feats_size: 24
  pretrained_tags: false
  treebank_size: 32
  embedding_bits: 6
  treebank_dropout: 0.02
  encoder_layers: 12
  layer_mix: false
  context_size: 192
  context_dropout: 0.1
  lstm_layers: 2
  lstm_units: 160
  dropout: 0.25
  tagger_units: 192
  margin_loss: false
  learning_rate: 0.005
  device: torch-cpu
  own_tagger: true
  slots: 10
  distance_features: true
  slot_dependents: false
  labelled_moves: false
  move_units: 96
  label_units: 192
  monotonic: true
  attach_headless: true
  exploration: 0.9
  aggressive: false
  patience: 3
  decay: true
  training_words: 600000
  min_epochs: 14
  max_epochs: 100
  large_treebank_words: 0
  muon: true
  bfloat16: false
  int8: true
  second_stage_epochs: 0
  balance: 0.3
seed: 1
encoder:
  name: FacebookAI/xlm-roberta-base
  revision: e73636d4f797dec63c3081bb6ed5c7b0bb3f2089
  layers: 12
  source:
    config.json: d66ed8cd4f2a93b358c245e50736fa389ed4f35c0bae7aad0b32abb20c62b579
    tokenizer.json: a898ea75433890f6610f4e470b8ebeb0c21dce5c8dd61f892eb09eb5919d2e2c
    model.safetensors: 6fd4797bc397c3b8b55d6bb5740366b57e6a3ce91c04c77f22aafc0c128e6feb
files:
  ca.classes.npz: 9f68690be47b609f798a5d91f2bb5d14acdf005326a0a2f2a74dc56136beb602
  ca.confidence.json: ceada2ccf370364effea19f563ee01d6a2579ecdb9a7ab373f4e474799a87e15
  ca.labels.json.xz: b5c7f14700f8913b328459c47bfebf128fe0af8836b80fe4da2edbe32acb9bcc
  ca.tags.json.xz: d92450b474f96be0cf739c58b05275f3ae4c1cebcd2fd54f57e07cf3da15313e
  ca.treebank.npz: 1308c162b0a5178b6f7b6745ddcdc63d3928d00dbab8e9e6f8cf1f6935e6bd63
  encoder-check.npz: b51a907f5fbff8d06980c5866cfa15bbdd148f2bbfb792bc521f3ad0f8dfc896
  encoder.npz: 6228d1069092f490d1cd459fe208ed32fe962102d8e3e7361fa472ccfa7866d6
  es_ancora.classes.npz: 3db7a445831fd523096ef30d55cd94fb9d5d252d0c06d46180349e3c5bf97ba3
  es_ancora.confidence.json: d2c68a5b6235d7cee2f420db8208e64b10df14a191b083513f514a0fbcfefa38
  es_ancora.labels.json.xz: bddb356c86f6dff234fbd677772eb219aa40d6d9c521b671777804ecbc97b140
  es_ancora.tags.json.xz: 12af7864e79d2e1dfe21791f0f61d4a603e42e1756d36983ff141c81c1f96f68
  es_ancora.treebank.npz: 152bb35b82ab75a1c337ca29f4d1736f6453274bcf2b73faf7c6dc6c85be8481
  lexicon.json.xz: 9dd70ef1cb2390edf588f3e7caf32768b10609df1459de3eeb3378461b49cba8
  mix.npz: d163068bc74b600febe9655a995389f8e29c14ee286cdbc39c68d36ce337ecc0
  perceptrons.npz: cdc40102138fa0d4d18b1cd940bd4bf33b7447f37b85772f1ca7404a6123a472
  pl.classes.npz: 1e9d31c71b7563a294e9d0613029c8711435c35c2aab58559407687cf58f6e3e
  pl.confidence.json: 606d750c8a60c3bc9a55724696bc361393c00bb8d00bf3e939d3995e5850e273
  pl.labels.json.xz: d0917b92a421836c25811bce737f583fbd04549eca698c8b958888d0ef5cb6c5
  pl.tags.json.xz: 5e9eb1b65cb5f18dc1f5e9782c19d55c5f5d596433f81033decbb279b0c6aa9c
  pl.treebank.npz: cd8e329378017a02cb6d1330ebc9b486ee307ce008dd35015c9127371b9e8288
  pl_lfg.current.classes.npz: 6626fd4b4c99d79bc7c715de0138b44630278a9f9ea834b5b0ede66da848a8f1
  pl_lfg.current.confidence.json: 05612408de9989fa377b51297db836efc39c9e41112496f64e0199654c33ff3a
  pl_lfg.current.labels.json.xz: 7ce0d51db41eb9824b09884401a31192f498afc2602e8a400a5d49544614a01c
  pl_lfg.current.tags.json.xz: 1d357b920f312a69891109f19a4966342584830bd4ed5fb8168884838534aac4
  pl_lfg.current.treebank.npz: 190cc6993e55ec2c35944130b978dd64ac2f411055f97fc091bfedb84e0efd30
  seen.bin: f8f9b39e721ef90259ac53b4df577951dd60e26a9b2ebdf1fd90df4b98d3b511
  tagger.npz: 5ff409cdfe0c4d2d9ec2826bf93b5098a8ad513ee129e5540e0139c40048eb91
