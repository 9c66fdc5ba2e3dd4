format: 4
parser: covington
treebank: id
tagger: own
training_data:
  sentences: 7021
  words: 160670
  licence: CC BY-NC-SA 3.0 US; CC BY-NC-SA 4.0
  credit: the makers of the treebanks that this file names
  sources:
  - treebank: he_iahltwiki.current
    words: 8435
    licence: CC BY-SA 4.0
    credit: UD_Hebrew-IAHLTwiki of UD 2.17, by Zeldes, Amir; Algom, Avner; Ordan, Noam; Ben Moshe, Yifat; Wigderson,
      Shira
    parts:
    - dev
    sha256: 4a111eb26d6ef3d57d1be15360324198b19363c8b9c1bbad3cbb3c386e79d1ed
  - treebank: ur
    words: 13104
    licence: CC BY-NC-SA 4.0
    credit: UD_Urdu-UDTB of UD 2.0, by Bhat, Riyaz Ahmad; Zeman, Daniel
dev_scores:
  LAS: null
footprint:
  psegmor: 73400320
  raw: 84934656
provenance:
  built_by: scripts/build-models --device torch-cpu asian-2017
  networks: tagger, parser and second stage trained in PyTorch, on all the data named here
treebanks:
  id:
    treebank: id
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 4895
      words: 107107
      licence: CC BY-NC-SA 3.0 US
      credit: UD_Indonesian-GSD of UD 2.0, by McDonald, Ryan; Nivre, Joakim; Zeman, Daniel
      parts:
      - train
      - dev
      sha256: 34bba1bf80d92bdcbda4f018acecf3f74012bc3b3598200f8108040c459bf8e5
    dev_scores:
      LAS: 76.91
      UAS: 84.06
      UPOS: 93.11
      words: 3018
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 84934656
    provenance:
      tokenizer: UDPipe's GRU, trained on id with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 96.4
          - 96.4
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
      sha256: b1deee150b2f70f982682896d59ba069f18c5be3f90364566177a59a5415b2be
    dev_scores:
      LAS: 68.12
      UAS: 78.31
      UPOS: 89.98
      words: 1148
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 84934656
    provenance:
      tokenizer: UDPipe's GRU, trained on he with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts:
        - contractions
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
          contractions:
          - 43.38
          - 43.87
  ja:
    treebank: ja
    conventions: '2017'
    scripts:
    - Hiragana
    - Han
    - Katakana
    training_data:
      sentences: 451
      words: 10383
      licence: CC BY-NC-SA 3.0 US
      credit: UD_Japanese-GSD of UD 2.0, by McDonald, Ryan; Nivre, Joakim; Zeman, Daniel; Asahara, Masayuki; Kanayama,
        Hiroshi; Matsumoto, Yuji; Miyao, Yusuke; Mori, Shunsuke; Tanaka, Takaaki; Uematsu, Sumire
      parts:
      - dev
      sha256: 32d9dcd81292fd01a026d151e1f993990e7ab10a8381c7cac8eb077439f05a21
    dev_scores:
      LAS: 86.96
      UAS: 90.28
      UPOS: 90.71
      words: 1173
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 84934656
    provenance:
      tokenizer: UDPipe's GRU, trained on ja with spelling noise in PyTorch, for 400 steps at size 64
      second_stage:
        parts:
        - words
        - sentences
        dev_f1_without_and_with:
          words:
          - 80.84
          - 88.53
          sentences:
          - 97.56
          - 100.0
  zh:
    treebank: zh
    conventions: '2017'
    scripts:
    - Han
    - Hant
    training_data:
      sentences: 452
      words: 11381
      licence: CC BY-NC-SA 4.0
      credit: UD_Chinese-GSD of UD 2.0, by Shen, Mo; McDonald, Ryan; Zeman, Daniel
      parts:
      - dev
      sha256: 5259396d0c7b289878a77838406bb830202074c9d7713c985f35ea2826b9717f
    dev_scores:
      LAS: 57.8
      UAS: 65.29
      UPOS: 85.88
      words: 1282
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 84934656
    provenance:
      tokenizer: UDPipe's GRU, trained on zh with spelling noise in PyTorch, for 400 steps at size 64
      second_stage:
        parts:
        - words
        dev_f1_without_and_with:
          words:
          - 78.42
          - 86.79
          sentences:
          - 97.92
          - 97.92
settings:
  preset: default
  epochs: 12
  kept_epoch: 12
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
  second_stage_epochs: 6
seed: 1
files:
  encoder.npz: 467f900970d59ab5b2a9ad5d6164b72fd389026f53360543e921ae70fc798bb2
  he.classes.npz: b71b23312d289287fceac5ce36a776726ec2ffaa7aef40fad71a46294cf45be6
  he.confidence.json: 8aa3428430d1cec4f4df459cdef48beb423b0f91af6e80af29de8b424fa8b95b
  he.exceptions.json: 42d91d74bfb4ba12580471ea24ec6c317077e1bbb82289a62a79b4ebdc253339
  he.labels.json.xz: b31da7ab7afedbbf40673a5cb5c61236cda086776ab98308acdf6c3290a45884
  he.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  he.prefixes.json.xz: 14193b49288a3f86782c08bffe5559f21c9d50db7841380eb490ccfed226210a
  he.refiner.json.xz: 8770c245c65ea0064f0b5960295b414a511f8188d58130902075865719cf7c7f
  he.tags.json.xz: a99c5d4b7548cda3dccf731a7ca24cddf20dc9b10a6f8950e66af4dcc4aaa877
  he.treebank.npz: 1107cf3c8d10a4246547161c1cdc44bef9b88ba3241166797e131c085b473ec6
  he.udpipe.model: cff9201599d39d5c70c8a124b6113a9ecd2b215f565d75c0bf07957996a93adf
  id.classes.npz: e9adfdf271929a665510d43724af17f77006f935de3101c0ab8bedcd69b56334
  id.confidence.json: e3efdbffb2849376542896c1b37abf8a73a0c6869fe6a8e9516b09719a482342
  id.exceptions.json: 43bb1a0172abec4e0fd54eebdf55941686231401e4a0cc7ab52917df55e9ff06
  id.labels.json.xz: fe79b2c2ee854bbff73fb37db8c60681dfeb370512c0816e313b68b6ccc51e5c
  id.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  id.tags.json.xz: f60a295760d3d43fbfe7e18f0b8069bef69e6f3bfbc048efe291d0ad1b547fa8
  id.treebank.npz: 1ad4d7259aa97d4c17acfd7c1127fcbd92db1787b1e36f2864c4cd03ab9e3035
  id.udpipe.model: 73986227fb02e0f6936eedefa16d582ae2ca45f8610534616a27430a3fa224d7
  ja.classes.npz: 160fe9d1a7d1025db2861beb2c2fad8ce15e60ed4dc8032a5840491e24231dba
  ja.confidence.json: df893770d41839cbcd921682283be186eb3bfdc76a3f134b4521e7a0b4f7738a
  ja.labels.json.xz: b8b53383bef0ce993279357d0a89516084d00cac94745430607c4a581ef10f90
  ja.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  ja.refiner.json.xz: 602dddf9149877f0b0d13811dd6391d20dab0fbb516441d57c99bae49976dca2
  ja.tags.json.xz: cd1e4cdd520bb6660ea9b4a305c01e036bb08493c73363d804bfea64653462e7
  ja.treebank.npz: 77123b9e8d9624731dda544622a44a1bad13f9e5afcb2b964c4ccb48c6d647e9
  ja.udpipe.model: b128c490e0a6014f1b2c502fc64f1a98a659eacf0f7b6767534e5ad159da517c
  lexicon.json.xz: 97761d77b436a7a8d5cc4c76929b6c42d8bab57ae35ef945fb2d1ba3299a9a00
  perceptrons.npz: 5aa420ce6fbc7d75bcf3ee3aa3d4ddb722c3b91597d8a63901568830408d8bc6
  refiner.npz: 75869dec6b9dfd27061aab9ad06c19e44a55ac625aab37f47668c831698f0f18
  seen.bin: f9e7c188be318727c39125ebb35dcb3eba68221c0fd91ecd971f29af5ca1aa14
  tagger.npz: 12931511d32bf888c8c4899946816ceb725806dcc3712abc1bc91546b63406a0
  zh.classes.npz: 44c86a544a2c749c9eb55139fca9b829348b3f78c4a42ca8008cbbdbfd7d1540
  zh.confidence.json: 14fb5f3ea4a1ab37a00ce5cc6708be16c4366ec81dce17a6dc1b35b3bb1cf323
  zh.labels.json.xz: 7b70b1d7872e43437b941e14d3898063e023b5cace537ab79517ac175e4ef9fc
  zh.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  zh.refiner.json.xz: 2c59daec3720fde6a62db58aaf804080c295a8d3d0ebb66bba4b20e255f1b708
  zh.tags.json.xz: 70856b848953aa1b7282917babf0fd64e155b5382c96e39a978147feebb5bb08
  zh.treebank.npz: e691781821467c47fbf8a118a4a00072a40d5ce18302ec6bb42d67a0a4c919ca
  zh.udpipe.model: 06ca3ebd46e726804b6dfe6f0a333c27c0be63db24dee65934d0945e9e077099
