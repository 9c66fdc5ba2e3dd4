format: 4
parser: covington
treebank: zh
tagger: own
training_data:
  sentences: 7501
  words: 171231
  licence: CC BY-NC-SA 4.0
  credit: the makers of the treebanks that this file names
dev_scores: {}
footprint:
  psegmor: 74448896
  raw: 88080384
provenance:
  built_by: scripts/build-models --device torch-cpu asian-nc
treebanks:
  zh:
    treebank: zh
    conventions: '2017'
    scripts:
    - Han
    - Hant
    training_data:
      sentences: 381
      words: 9654
      licence: CC BY-NC-SA 4.0
      credit: UD_Chinese-GSD of UD 2.0, by Shen, Mo; McDonald, Ryan; Zeman, Daniel
      parts:
      - dev
      sha256: 5a8c3602e5729759b3019b677159b8b18ea07064d63076d0c420938c22a4352d
      sources:
      - name: zh-Hant/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best-nc/zh
          sha256: 30a791e6c01df259482d40621692f747f8b46458ca2fce7a4906720c25ded183
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 10749
        words: 64216
        weight: 1
        licence: CC0 1.0
        sha256: 68b0d361e222b82972cb7c528dc7977aec12d3b7970e440120d2ad3b3ae87a35
      - name: zh-Hant/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best-nc/zh
          sha256: 30a791e6c01df259482d40621692f747f8b46458ca2fce7a4906720c25ded183
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 11607
        words: 89328
        weight: 1
        licence: CC BY 2.0 FR
        sha256: acbc8e9761058d03553e531217a56601af41b3add0b816e1f8dca762c2a01d6e
    dev_scores:
      LAS: 62.01
      UAS: 69.58
      UPOS: 86.97
      words: 1282
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 88080384
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on zh with spelling noise: 500 steps at size 64'
      second_stage:
        parts:
        - words
        - sentences
        dev_f1_without_and_with:
          words:
          - 78.93
          - 87.41
          sentences:
          - 97.87
          - 98.95
  ja:
    treebank: ja
    conventions: '2017'
    scripts:
    - Hiragana
    - Han
    - Katakana
    training_data:
      sentences: 344
      words: 7966
      licence: CC BY-NC-SA 4.0
      credit: UD_Japanese-GSD of UD 2.0, by McDonald, Ryan; Nivre, Joakim; Zeman, Daniel; Asahara, Masayuki; Kanayama,
        Hiroshi; Matsumoto, Yuji; Miyao, Yusuke; Mori, Shunsuke; Tanaka, Takaaki; Uematsu, Sumire
      parts:
      - dev
      sha256: c5f94da165596f31a0c97770e9309d814e3ca949ed648e2f7d37fd740c3bfc21
      word_list:
        name: UniDic
        licence: BSD-3-Clause
        credit: UniDic 2.1.2, copyright 2011-2013 The UniDic Consortium
        words: 570018
        sha256: 16ed759ace6d6d362e8ebc5c1dd9180c31a0104044cf46603fd447f613c13e43
      dictionary:
        name: UniDic
        licence: BSD-3-Clause
        credit: 'UniDic (BSD-3-Clause): UniDic 2.1.2, copyright 2011-2013 The UniDic Consortium'
      sources:
      - name: ja/global-asp
        credit: Global African Storybook Project authors and translators (named in each story)
        teacher:
          model: best-nc/ja
          sha256: d348153b807a2b9b422ff3876fed3ddc2d9e45c4989820d38d886bc1ab02ecb1
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 841
        words: 16925
        weight: 1
        licence: CC BY
        sha256: e1ce31477d9b5c8a267ec7ffc61f2fbdfc0e643a52683c05dec914c9a53cc274
      - name: ja/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best-nc/ja
          sha256: d348153b807a2b9b422ff3876fed3ddc2d9e45c4989820d38d886bc1ab02ecb1
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 3342
        words: 52696
        weight: 1
        licence: CC0 1.0
        sha256: 1975c713b1808750bbf78908a89e016e24e8456fe051b7a23177891ea5b62cb8
      - name: ja/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best-nc/ja
          sha256: d348153b807a2b9b422ff3876fed3ddc2d9e45c4989820d38d886bc1ab02ecb1
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 7520
        words: 82725
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 331c1fb729741ec0ff99abb78bcc5ab706508ea3eee8517601276b9e7912ef82
    dev_scores:
      LAS: 86.7
      UAS: 90.11
      UPOS: 90.88
      words: 1173
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 88080384
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on ja with spelling noise: 500 steps at size 64'
      second_stage:
        parts:
        - words
        - sentences
        dev_f1_without_and_with:
          words:
          - 82.14
          - 88.95
          sentences:
          - 99.17
          - 100.0
  id:
    treebank: id
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 4895
      words: 107107
      licence: CC BY-NC-SA 4.0
      credit: UD_Indonesian-GSD of UD 2.0, by McDonald, Ryan; Nivre, Joakim; Zeman, Daniel
      parts:
      - dev
      - train
      sha256: 7b43ba389c0fdaca385342a3181d35aa9f487253b330872561a068174421019d
      sources:
      - name: id/tico19
        credit: TICO-19, Anastasopoulos et al. 2020
        teacher:
          model: best-nc/id
          sha256: b8d0d874ebd1106b9e69dba6df532470c0e75ed3fe8bc447ca4b543536baef09
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1760
        words: 44640
        weight: 1
        licence: CC0 1.0
        sha256: 8e74948288467f490c756b1d6494d7106862e88a6fc2fc25471d71897a608eda
      - name: id/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best-nc/id
          sha256: b8d0d874ebd1106b9e69dba6df532470c0e75ed3fe8bc447ca4b543536baef09
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1760
        words: 12511
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 45c16d1025984204d12a5d928ebb6d76aad469de3cf1bff697806da17d216175
      - name: id/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best-nc/id
          sha256: b8d0d874ebd1106b9e69dba6df532470c0e75ed3fe8bc447ca4b543536baef09
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1760
        words: 12452
        weight: 1
        licence: CC0 1.0
        sha256: 7a07adc9ee5004888ba6a2b3b51e3fb66c39924b8b866914cb8457e508089a26
    dev_scores:
      LAS: 79.06
      UAS: 85.72
      UPOS: 93.31
      words: 3018
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 88080384
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on id with spelling noise: 500 steps at size 24'
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 96.06
          - 96.06
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.95
          - 100.0
  he:
    treebank: he
    conventions: '2017'
    scripts:
    - Hebrew
    training_data:
      sentences: 416
      words: 10260
      licence: CC BY-NC-SA 4.0
      credit: UD_Hebrew-HTB of UD 2.0, by Goldberg, Yoav; Tsarfaty, Reut; More, Amir
      parts:
      - dev
      sha256: 53cf37b72ae7ebb938dd00ef9aecc07508425d4504a08d36b5f1a63913fa0a9c
      sources:
      - name: he/heq-questions
        credit: HeQ, Cohen et al. 2023 (NNLP-IL)
        teacher:
          model: best-nc/he
          sha256: c3caa47d4efd36eff359f05ff5c449e40b3ad0fac419bd8e81c75684cce81c5a
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 2615
        words: 27133
        weight: 1
        licence: CC BY 4.0
        sha256: 667c80055a6150775cdcd2db5fd5715f33dde47c3d3e138c7dc06721f1e444da
      - name: he/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best-nc/he
          sha256: c3caa47d4efd36eff359f05ff5c449e40b3ad0fac419bd8e81c75684cce81c5a
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 27125
        words: 212487
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 34945a089fc9eb2aaa0fcacc4f32c1034b1a45997ec09657e53c9d340fb4e435
    dev_scores:
      LAS: 73.08
      UAS: 81.27
      UPOS: 91.11
      words: 1148
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 88080384
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on he with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - contractions
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
          contractions:
          - 81.42
          - 81.76
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 71.21
          - 90.19
          exceptions.json:
          - 100.0
          - 100.0
  he_htb.current:
    treebank: he_htb
    conventions: current
    scripts:
    - Hebrew
    training_data:
      sentences: 416
      words: 10264
      licence: CC BY-NC-SA 4.0
      credit: UD_Hebrew-HTB of UD 2.17, by Goldberg, Yoav; Tsarfaty, Reut; More, Amir; Sadde, Shoval; Basmov, Victoria;
        Pinter, Yuval
      parts:
      - dev
      sha256: 0cfb70fda5adbdf93376ea65804ca26ae01947896d1c29f5d3000dc1bbc2ef3f
    dev_scores:
      LAS: 74.56
      UAS: 80.49
      UPOS: 90.94
      words: 1148
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 88080384
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on he_htb.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - contractions
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
          contractions:
          - 81.0
          - 81.34
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 71.11
          - 90.15
          exceptions.json:
          - 100.0
          - 100.0
  hbo_ptnk.current:
    treebank: hbo_ptnk
    conventions: current
    scripts:
    - Hebrew
    training_data:
      sentences: 1049
      words: 25980
      licence: CC BY-NC 4.0
      credit: UD_Ancient_Hebrew-PTNK of UD 2025-02-11/2.16, by Swanson, Daniel
      parts:
      - dev
      - train
      sha256: 9827ad972b5a6649fc978af490252003f016ce303a300c3da631a8ea6c9d1b28
    dev_scores:
      LAS: 76.15
      UAS: 82.37
      UPOS: 91.98
      words: 2893
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 88080384
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on hbo_ptnk.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        - contractions
        dev_f1_without_and_with:
          sentences:
          - 97.96
          - 98.36
          contractions:
          - 63.56
          - 63.66
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 75.23
          - 74.7
          exceptions.json:
          - 99.9
          - 99.9
settings:
  preset: default
  epochs: 8
  kept_epoch: 8
  word_dropout: 0.5
  input_dropout: 0.07
  tag_noise: 0.3
  column_dropout: 0.2
  tag_dropout: 0.7
  spelling_noise: 0.1
  letter_dropout: 0.01
  sentence_letter_dropout: 0.05
  min_count: 2
  max_vocabulary: 26000
  max_words: 14000
  prefixes: 4
  suffixes: 5
  trigrams: 8
  categories: true
  whole_feats: false
  batches_per_epoch: 50
  max_batch_words: 1200
  word_size: 48
  affix_size: 80
  upos_size: 24
  xpos_size: 24
  feats_size: 32
  pretrained_tags: false
  treebank_size: 24
  embedding_bits: 4
  treebank_dropout: 0.05
  encoder_layers: 0
  layer_mix: true
  context_size: 192
  context_dropout: 0.2
  lstm_layers: 2
  lstm_units: 112
  dropout: 0.12
  tagger_units: 128
  margin_loss: false
  learning_rate: 0.008
  device: torch-cpu
  own_tagger: true
  slots: 10
  distance_features: true
  slot_dependents: false
  labelled_moves: false
  move_units: 80
  label_units: 112
  monotonic: true
  attach_headless: true
  exploration: 0.9
  aggressive: false
  patience: 3
  decay: true
  training_words: 1300000
  min_epochs: 20
  max_epochs: 100
  large_treebank_words: 0
  muon: true
  bfloat16: false
  int8: true
  second_stage_epochs: 6
  balance: 0.25
seed: 1
files:
  encoder.npz: 957bd72a9b51474473dd86bea2e6b209ef98358da7449b1e02fc34442474675f
  hbo_ptnk.current.classes.npz: 5c217530aa215bf32d177a24571bc5ea4da181abace8b7b14d71e6fb8c8bbb90
  hbo_ptnk.current.confidence.json: b75e575eabe82eba34c70972b845b6dd49d83ef4181a347592505d5fc9c51b7c
  hbo_ptnk.current.exceptions.json: 42d91d74bfb4ba12580471ea24ec6c317077e1bbb82289a62a79b4ebdc253339
  hbo_ptnk.current.labels.json.xz: b9bb8d5f7e5342924ddd41d8ff998cb56ed5d2dd4c34b11f347686b870076ee2
  hbo_ptnk.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  hbo_ptnk.current.refiner.json.xz: 1848e9f5b865353066340caac9b2483d8a6bcfbc969bd6a8936655a7548da2f8
  hbo_ptnk.current.tags.json.xz: 0ef321770e0b7632d9fa28bbedc1952fdfb668c0dd7c35379f39c02cc85b9e48
  hbo_ptnk.current.treebank.npz: c976614982fa68a0061bc1b1d5e6febc430c2c202efbb6caf4163e4941826e4f
  hbo_ptnk.current.udpipe.model: 44ddcdcf053171ace96b4bbf97ef7c30b0d46b8da31fd7a25ad7494b1d6a8632
  he.classes.npz: 9e52571f2041afd509ebeabfbc2add60be35b20a2bc29bb8e56ec845b90d0251
  he.confidence.json: b290d7d5cfab7a1bb741d08ed8d0449dc13a20c2f46fef97ecde2ff9aa15054f
  he.exceptions.json: 42d91d74bfb4ba12580471ea24ec6c317077e1bbb82289a62a79b4ebdc253339
  he.labels.json.xz: b31da7ab7afedbbf40673a5cb5c61236cda086776ab98308acdf6c3290a45884
  he.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  he.prefixes.json.xz: de03dea35ac3b8bc39c8be4944ae82dbf59e0e2c219599bcb42baaf2b131fc9c
  he.refiner.json.xz: 399e12aec772618d38d6d2d8694e9d6b0cc495414e2b36c49f240c1275b9d13a
  he.tags.json.xz: 6312bb8804b4844925f3182da2c04795fa652d2a3067495570d422898feedc65
  he.treebank.npz: 6dfce49cbb655b5f66584b2f0171abc5f6bd10cf865d1dbfa6b09d1e8822ebfd
  he.udpipe.model: 31f39a5db76157720613efaf97bb2c0cf9c2bdf10a46b9ed845fec3d97bf9d9f
  he_htb.current.classes.npz: 80aecb4744aca389c1e263db72af60618f929db31d8b3a836fa01fb89e7bb82d
  he_htb.current.confidence.json: cf34a03a703e499d1776ea40bc2073bf97857c206c7a59e29979f2950de0ad53
  he_htb.current.exceptions.json: 42d91d74bfb4ba12580471ea24ec6c317077e1bbb82289a62a79b4ebdc253339
  he_htb.current.labels.json.xz: 8c63f10ec9f1e612cdd3d9cf60e06e6843a3c253042ba994a6e188539978eb4f
  he_htb.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  he_htb.current.prefixes.json.xz: eb6f7dc753df635c37d6add28752c6b18e35265586326f63c822e39714630cc4
  he_htb.current.refiner.json.xz: d67103ca153d3640bd48319525817e8ac6e8eb31280267d7cdfde700fea53a8b
  he_htb.current.tags.json.xz: 9dcc682b8f555818bb749c73ea639b101a4cd347be2f8d3c5e47be2534622d65
  he_htb.current.treebank.npz: 73c29360601516a9fb326cff37ca988c582aa2f611fc47e9889f5bdff9651ffd
  he_htb.current.udpipe.model: d9596521b0b1c8648e14e82a7238cf1590264bc45918bddb8bc6c26b8938272a
  id.classes.npz: 068c667dccd3d72669ccdd2dd1ca8ec7b4c7783cd7b9eb90ded494a3823d2d6d
  id.confidence.json: 18735623ecf92a510e727c298152515e2fe3c984e79259628fd19cdbfa7f03fa
  id.exceptions.json: 211735e5d9c41232fce0d385802505ce0dec8d18b19aa378e9fa8a108043f6fe
  id.labels.json.xz: fe79b2c2ee854bbff73fb37db8c60681dfeb370512c0816e313b68b6ccc51e5c
  id.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  id.tags.json.xz: 035646a5878c3b46947824746f6ad8dddec52e702fa5a9ab1ba5b0e9350a3b2c
  id.treebank.npz: 0adaae5679a2a10af3e9b6ab11241b4d4501b984893ef6eff6621c0da38ecda9
  id.udpipe.model: e843ba57dec030965f9dd5b6e57d5f4d183217803aebae569017ddd75368620f
  ja.classes.npz: ea0156e851bd7748135d3bd17d4e539dedac25afa3a68e3f1034c726fc03c557
  ja.confidence.json: 04a685076644b8fb9a61f4d6739836543ffff093cae06bbd8204327d99c77d88
  ja.dictionary.json.xz: 1678b6bc071874c78d084f43471067f890506a65991741e3f8312b5261fc1b19
  ja.labels.json.xz: b8b53383bef0ce993279357d0a89516084d00cac94745430607c4a581ef10f90
  ja.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  ja.refiner.json.xz: 6b6196d2c2bd12f21574f3bda963e3a45b184b08d760d8ed4f5f61217a6bc57a
  ja.tags.json.xz: 11291e7c7962f3b8aaef82b29ee32987a3df4bc4f21078368459a756ddb1334d
  ja.treebank.npz: a18ae4c5c6df61aa519b37edb94a054b923d0642609b42c80d8878eb00d28153
  ja.udpipe.model: e27036dc665d9aa5ae9e939c3151cc6eb92e5585311490c03f68d02c772051b3
  ja.words.npz: 16ed759ace6d6d362e8ebc5c1dd9180c31a0104044cf46603fd447f613c13e43
  lexicon.json.xz: 15056be4fa75284a4e1abfa0f8977b5d5df5bfb5a100dada9ae5bd4db044e1f1
  perceptrons.npz: fa2e7f6504cd7f70491842a7743955471980ef890d3c1666f1f55dba9ce7fa89
  refiner.npz: 4ac22ce7bc0763e9d3c4c2127ae5010bc8f38e656561f4b40b0a2c18cc3c262a
  seen.bin: e2b0f49c0b161a25fe240a0ae7f7054eaf937e1c2d13221e7ad17fbdfa1068cb
  tagger.npz: 0f77da8950e061847be4c3980a19060eba7c83c3f35c2dac6f605db736560b2f
  zh.classes.npz: eef49b6e128aa65b2e32d3f766c0ec0b46eab44dae3658276ed7086d78f62018
  zh.confidence.json: c6f8a8c0e42e51bed931813ae2cbc256b1f238df82fa5a4df8957ba8698f2d51
  zh.labels.json.xz: d4b1a10c7d0c9e6059e8d9cb4457f70c8e2ef14c8347fc7207b9a1646c0da1d2
  zh.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  zh.refiner.json.xz: 2451558f82fec428ab41d47edfe8eec7a4b7ea01e0f759711b99a87e95787e9b
  zh.tags.json.xz: 77578e06daae46aed8bd9fd485cc934e9e4e199afb02dd30dc16c6a7773391d4
  zh.treebank.npz: e138536c819d29632c728d500b66e1f82a0d694aa5815f389cc602b362de6cc3
  zh.udpipe.model: 307ebc91228bbff889542b632c3111e51fa14db12c6304b71331de17fe575bd3
