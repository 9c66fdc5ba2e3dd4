format: 3
parser: covington
treebank: zh_gsd.current
tagger: own
training_data:
  sentences: 25115
  words: 236221
  licence: CC BY-SA 4.0
  credit: the makers of the treebanks that this file names
dev_scores: {}
footprint:
  psegmor: 73400320
  raw: 111149056
provenance:
  built_by: scripts/build-models --device torch-cpu east-asian
  networks: tagger, parser and second stage trained in PyTorch, on all the data named here
treebanks:
  zh_gsd.current:
    treebank: zh_gsd
    conventions: current
    scripts:
    - Han
    - Hant
    training_data:
      sentences: 452
      words: 11383
      licence: CC BY-SA 4.0
      credit: UD_Chinese-GSD of UD 2.17, by Shen, Mo; McDonald, Ryan; Zeman, Daniel; Qi, Peng
      parts:
      - dev
      sha256: 565557dbeeef8378369f9c0c8d875d603d53ed8e0e9526fc7ef2081fe9dd8ecc
    dev_scores:
      LAS: 57.96
      UAS: 64.59
      UPOS: 86.82
      words: 1282
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 111149056
    provenance:
      tokenizer: UDPipe's GRU, trained on zh_gsd.current with spelling noise in PyTorch, for 400 steps at size 64
      second_stage:
        parts:
        - words
        dev_f1_without_and_with:
          words:
          - 79.45
          - 88.83
          sentences:
          - 97.92
          - 97.92
  zh_gsdsimp.current:
    treebank: zh_gsdsimp
    conventions: current
    scripts:
    - Han
    - Hans
    training_data:
      sentences: 452
      words: 11381
      licence: CC BY-SA 4.0
      credit: UD_Chinese-GSDSimp of UD 2.16, by Qi, Peng; Yasuoka, Koichi
      parts:
      - dev
      sha256: e8c7afbe6d986f797ef8631ee2bb7dd748bc46b55861950c69cd4d1a0eefa939
    dev_scores:
      LAS: 57.8
      UAS: 64.98
      UPOS: 86.04
      words: 1282
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 111149056
    provenance:
      tokenizer: UDPipe's GRU, trained on zh_gsdsimp.current with spelling noise in PyTorch, for 400 steps at size
        64
      second_stage:
        parts:
        - words
        - sentences
        dev_f1_without_and_with:
          words:
          - 81.52
          - 88.61
          sentences:
          - 96.84
          - 97.92
  lzh_kyoto.current:
    treebank: lzh_kyoto
    conventions: current
    scripts:
    - Han
    - Hant
    training_data:
      sentences: 11158
      words: 59424
      licence: PD
      credit: UD_Classical_Chinese-Kyoto of UD 2.4/2.16, by Yasuoka, Koichi; Wittern, Christian; Morioka, Tomohiko;
        Ikeda, Takumi; Yamazaki, Naoki; Nikaido, Yoshihiro; Suzuki, Shingo; Moro, Shigeki; Li, Yuan; Shirasu, Hiroyuki;
        Fujita, Kazunori
      parts:
      - train
      - dev
      sha256: d3f5de4a0dbd72e2848eca871cd28d8b2af6e067c9279f3d4ccb56255c56af99
    dev_scores:
      LAS: 62.21
      UAS: 73.25
      UPOS: 85.13
      words: 3006
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 111149056
    provenance:
      tokenizer: UDPipe's GRU, trained on lzh_kyoto.current with spelling noise in PyTorch, for 400 steps at size
        64
      second_stage:
        parts:
        - words
        - sentences
        dev_f1_without_and_with:
          words:
          - 94.46
          - 94.88
          sentences:
          - 53.81
          - 56.51
  ja_gsd.current:
    treebank: ja_gsd
    conventions: current
    scripts:
    - Hiragana
    - Han
    - Katakana
    training_data:
      sentences: 448
      words: 11053
      licence: CC BY-SA 4.0
      credit: UD_Japanese-GSD of UD 2.18, by Omura, Mai; Miyao, Yusuke; Kanayama, Hiroshi; Matsuda, Hiroshi; Wakasa,
        Aya; Yamashita, Kayo; Asahara, Masayuki; Tanaka, Takaaki; Murawaki, Yugo; Matsumoto, Yuji; Mori, Shinsuke;
        Uematsu, Sumire; McDonald, Ryan; Nivre, Joakim; Zeman, Daniel
      parts:
      - dev
      sha256: 4dd0f8a9e06573dc918a01fd4a2d310d500ef1539f79bca4ee3b5d7d056a61ef
    dev_scores:
      LAS: 86.06
      UAS: 89.55
      UPOS: 91.65
      words: 1234
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 111149056
    provenance:
      tokenizer: UDPipe's GRU, trained on ja_gsd.current with spelling noise in PyTorch, for 400 steps at size 64
      second_stage:
        parts:
        - words
        dev_f1_without_and_with:
          words:
          - 87.68
          - 90.47
          sentences:
          - 100.0
          - 100.0
  ja_gsdluw.current:
    treebank: ja_gsdluw
    conventions: current
    scripts:
    - Hiragana
    - Han
    - Katakana
    training_data:
      sentences: 448
      words: 8575
      licence: CC BY-SA 4.0
      credit: UD_Japanese-GSDLUW of UD 2.18, by Omura, Mai; Miyao, Yusuke; Kanayama, Hiroshi; Matsuda, Hiroshi;
        Wakasa, Aya; Yamashita, Kayo; Asahara, Masayuki; Tanaka, Takaaki; Murawaki, Yugo; Matsumoto, Yuji; Mori,
        Shinsuke; Uematsu, Sumire; McDonald, Ryan; Nivre, Joakim; Zeman, Daniel
      parts:
      - dev
      sha256: b05cbe0d09ff1eff183f2e4b6bd08f4b3d156a210127ae23658862a13fa34049
    dev_scores:
      LAS: 88.18
      UAS: 91.74
      UPOS: 91.95
      words: 956
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 111149056
    provenance:
      tokenizer: UDPipe's GRU, trained on ja_gsdluw.current with spelling noise in PyTorch, for 400 steps at size
        64
      second_stage:
        parts:
        - words
        dev_f1_without_and_with:
          words:
          - 90.26
          - 93.56
          sentences:
          - 100.0
          - 100.0
  ko_gsd.current:
    treebank: ko_gsd
    conventions: current
    scripts:
    - Hangul
    - Latin
    training_data:
      sentences: 4911
      words: 63718
      licence: CC BY-SA 4.0
      credit: UD_Korean-GSD of UD 2.10/2.17, by McDonald, Ryan; Nivre, Joakim; Zeman, Daniel; Choi, Jinho; Han,
        Na-Rae; Hwang, Jena; Chun, Jayeol
      parts:
      - train
      - dev
      sha256: 26bd94b2da8af4a9e6ab4012e30ec648b45fc460f39a9b3a841f8b4a168d76ae
    dev_scores:
      LAS: 64.71
      UAS: 75.0
      UPOS: 93.53
      words: 3012
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 111149056
    provenance:
      tokenizer: UDPipe's GRU, trained on ko_gsd.current with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 97.08
          - 97.46
  ko_kaist.current:
    treebank: ko_kaist
    conventions: current
    scripts:
    - Hangul
    training_data:
      sentences: 1872
      words: 22750
      licence: CC BY-SA 4.0
      credit: UD_Korean-Kaist of UD 2.16, by Choi, Jinho; Han, Na-Rae; Hwang, Jena; Chun, Jayeol
      parts:
      - dev
      sha256: 7dd36f6ca9998502960c6377abe9a568a2aba1e0392859e11e6ec9d9e59b210c
    dev_scores:
      LAS: 67.48
      UAS: 72.63
      UPOS: 87.54
      words: 2528
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 111149056
    provenance:
      tokenizer: UDPipe's GRU, trained on ko_kaist.current with spelling noise in PyTorch, for 400 steps at size
        24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 97.0
          - 99.23
  ko_ksl.current:
    treebank: ko_ksl
    conventions: current
    scripts:
    - Hangul
    training_data:
      sentences: 5374
      words: 47937
      licence: CC BY-SA 4.0
      credit: UD_Korean-KSL of UD 2.15/2.16, by Sung, Hakyung; Shin, Gyu-Ho
      parts:
      - train
      - dev
      sha256: 4c24857c9ecb94862379c0b0a8f20845ebbeafaec8e7e4df269c8e728d8a4d2b
    dev_scores:
      LAS: 80.57
      UAS: 84.89
      UPOS: 94.44
      words: 3005
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 111149056
    provenance:
      tokenizer: UDPipe's GRU, trained on ko_ksl.current with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 99.58
          - 99.72
settings:
  preset: default
  epochs: 5
  kept_epoch: 5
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
  encoder.npz: 967a4e0cd2b60e97986eaffbc55880a9888a87cc05fa82a08762a125e27832c1
  ja_gsd.current.classes.npz: b27d97a6dc8b09ca557d26b55b3797bbe513a63cbd6c71faf94cd8835dfb0d3c
  ja_gsd.current.confidence.json: b36cc900f7620722ab3b4651b60056337896f9288bf34e29309151dca3fdf114
  ja_gsd.current.labels.json.xz: 461a0b57745b6bdf53bc2653e29419e654ab2246362e31c1969fd41f725a782d
  ja_gsd.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  ja_gsd.current.refiner.json.xz: eb61c457e17699ba70fd7d09088a681fb6167746c28796ae59d13212801058ae
  ja_gsd.current.tags.json.xz: 78b0de92f5c1a856efae2c3771682fa7ca33ba199b6ed4c9e18185f7e158a5f3
  ja_gsd.current.treebank.npz: 9c631afc5fabb96d1408db967551348a300ae33ebe31cf76d6aaf1c19ca2f335
  ja_gsd.current.udpipe.model: 8edaa08fac9723de71a7d507b5b08544e0c7d1df863c0e9d1a19ba0c3a6e8bd2
  ja_gsdluw.current.classes.npz: a34c240b25833d4f7225557c81345344a467dfc579a96e727c0a390061858aa7
  ja_gsdluw.current.confidence.json: b3992b411aac7bfa8fb1fa1c67ce7fed6bad546043d284fcc8e0b3427dde7342
  ja_gsdluw.current.labels.json.xz: a2dd2b2c2d0e9bc6501227e38f43ab9271021d84881388d4aa70e11d2f99019e
  ja_gsdluw.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  ja_gsdluw.current.refiner.json.xz: 0413d712e22a9f4f7ea8464f278ae3c7e90d5aef277fcb14bb9e9c22444fc802
  ja_gsdluw.current.tags.json.xz: 2bd53ac0aacdf45612e935e91e2ecdb4b6563063b8467c67f9e6894ff804516b
  ja_gsdluw.current.treebank.npz: 43d052512d34ee52093b63fe9285cdddca01fa1201ced3e2d04a33f9bc4feedc
  ja_gsdluw.current.udpipe.model: bf8a3cc2d8da743807294109536d6af600a1cf4d01d9712ca37ff45c47d976a8
  ko_gsd.current.classes.npz: 0df7b69e5209a427b659cd98d13c0d8af8152a33118a79339f9d409a47efafdc
  ko_gsd.current.confidence.json: 728a8f5f8382d3ca3b6e86ce16ab14dfb2491398c96e9a19f25d845789a01a6a
  ko_gsd.current.exceptions.json: 82f28708b29e745fc4af8b68b014fe5fcb1dc4d32b1a0d33ea5091e84a7683c2
  ko_gsd.current.labels.json.xz: 4af5bdd1e0d7732ad6e05934371f5d695ef7eab5686615db7f944a2aaaa958ae
  ko_gsd.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  ko_gsd.current.refiner.json.xz: 5f3e8e88190abce7afc0ec4be4e7e1ede5c1b9bbddc725c3a5ef64844916d612
  ko_gsd.current.tags.json.xz: 91a19a7192cfe0f48e5346d839cd5c40605c39a7da9d1be11fc226ed6de1ef60
  ko_gsd.current.treebank.npz: 6766ec63f88362a734da53d73dd71ac6c392587d1887d154dadc7d10f935b1fe
  ko_gsd.current.udpipe.model: 8e303aa7261b0efec000ad6e6a9e8c9d517e665532f041dcddc8a06de42c3c9d
  ko_kaist.current.classes.npz: 52cdaa622d3176e51f48f3b5b3a4a3783f3f27693d5dc38859bf62aeabac3f9f
  ko_kaist.current.confidence.json: 0d7dcdf65cf0851e920be6a0ad72cf35fcde43b3b4e786b78d569ae758527ab1
  ko_kaist.current.exceptions.json: 2d1045dbcd6b263058dbf9f08c33f16ad9f5709bdba3c0c7e50a49aa6ef6a5bb
  ko_kaist.current.labels.json.xz: c54bfe6865f1431c48b6876b08b0223369d7f3199ca8c0db82e7df02a6dca7f9
  ko_kaist.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  ko_kaist.current.refiner.json.xz: c78ade6457d3b4f8aa6a8529d8941d9afa7496bb6408862d6ec4b0673623c210
  ko_kaist.current.tags.json.xz: 2f81d6b90b8428f7d5ef1f4c2ac48af501a9743ce5986d365378639ec12a77d0
  ko_kaist.current.treebank.npz: b06a86408006cf6f95d65e76a58eb7dda342bb908ed0367a4e9f8750a8b64f30
  ko_kaist.current.udpipe.model: adda855fc454481b69baec98c2b37ccff3b7ba852f1279241f80ed2c03b587f0
  ko_ksl.current.classes.npz: df7e57d8262bbf914bfe60911787bfc06461af2f243cebb69477b954379ffb7d
  ko_ksl.current.confidence.json: 2a64cc104b3d0486bdeedab3996e474f83af8bb7d99896ca16833c1fa9fe69bf
  ko_ksl.current.exceptions.json: 42d91d74bfb4ba12580471ea24ec6c317077e1bbb82289a62a79b4ebdc253339
  ko_ksl.current.labels.json.xz: e99c9794cf893dea653e7390f5fd70fc15aa68fb7ab7dd5a6418fa2e12c66385
  ko_ksl.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  ko_ksl.current.refiner.json.xz: 117cbad7307520a8e97e7cbe6ef7c05b14f6f8db4311fb9829d7eba8c6eadc44
  ko_ksl.current.tags.json.xz: 064c8be1a32e9329f42ef0850eac55c6e0468f4add109291796eb9d2c26ffb3c
  ko_ksl.current.treebank.npz: 03c4759893630159dd1ebd08615fc5e2b02be333b9b76a941118c47786f68ff5
  ko_ksl.current.udpipe.model: 26b323fe8e3c1b3fb148f05e7db7ae275fc9803978441dec9740a1f0856d17b2
  lexicon.json.xz: a4de6eb8178532517941f2392c1c1a163ccf70e5d32d6938a1b1eab75ca1d3b0
  lzh_kyoto.current.classes.npz: aca6c591cc8bdd1f857a8ecad0b21ec6e06d3f828007300757535db040b1203f
  lzh_kyoto.current.confidence.json: 05b9602dec68bf3fb2cb856397adf1a0c755946cb653d8959d019457d9614216
  lzh_kyoto.current.labels.json.xz: 972c97106bdb6c2ca8c1e8e9521983e0876347593309c7bc1133f5cddf743e33
  lzh_kyoto.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  lzh_kyoto.current.refiner.json.xz: d3c8e3064ea30f3183f8d177167bf4c19d86091cf3c8e6061068821ae479d869
  lzh_kyoto.current.tags.json.xz: ccbef474387a264cf9a14653a040602db7331e7d3320508d493e532195db3e09
  lzh_kyoto.current.treebank.npz: 6246b2cdaf22257641d1cea294ffdc16b86c86b828780172072ca62d469e248b
  lzh_kyoto.current.udpipe.model: e8f76175a3c6c34ddd05411833c751c357c97fa11f7018d38c9968f047a7e8c1
  perceptrons.npz: 14654115ff551e56faab596f6c57a5d8ade86129ec853c63c7a9852421d9bb26
  refiner.npz: fa875fa2d38d602b0f9e8480765c494d8e2eb1ddb2e566c4e5cbbf97a9e3893c
  seen.bin: f38f54a98e61461c4266239fcd354db7664232e84626140c98c1bafdef17ab2b
  tagger.npz: 10fd38bc8942c0de4810c76846f8214cd6273dd8ebc7ddb1c29f1737b717c464
  zh_gsd.current.classes.npz: 7c5e7f4d26d028ffcb59049dadb4c25cfbfb2614815590674268f15daae03596
  zh_gsd.current.confidence.json: 4f5800c40f3f7e4ce92add48f8c1490066ca92772e560a2a30a1df3d4ec725c8
  zh_gsd.current.labels.json.xz: 56ffe70d44b12a003b68585957f99bcfbaed28f8bdf981d7db9b6c49b1143638
  zh_gsd.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  zh_gsd.current.refiner.json.xz: 0aa0eacac8c931adfbcb7399efd331a7ef7a3c0ff454d855494343f695be4c47
  zh_gsd.current.tags.json.xz: 1184633ed73bb47749d17a595c2b4c46c28161402679379de0d576b678561a04
  zh_gsd.current.treebank.npz: 7997d38b1f8a7f89bd27e2bf405168ec0201713fb6b79e7ccf3d079c66e932c9
  zh_gsd.current.udpipe.model: 7a27d879613ade15064fce452e52a6fba1b5fdf6f070db4eb3d96f605da8caf9
  zh_gsdsimp.current.classes.npz: 4df3cc343123221b263945672e1e4bb8f926e2314bf95f857c7b45a8fd09cde7
  zh_gsdsimp.current.confidence.json: cf4fbf713fa76c436666055170c0be445a21911c6cae999d5e08de1c4286525a
  zh_gsdsimp.current.labels.json.xz: 78a6d6846eb260f36703343ea63f2c31bbf69c1784ccc66b428037657064ff64
  zh_gsdsimp.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  zh_gsdsimp.current.refiner.json.xz: f7410d932282ad201a22fd26234cae83b61ebcae4e4bd1206b215feaa6ec6f6f
  zh_gsdsimp.current.tags.json.xz: 4b923df34109b4246a3b71dfcb36f0861d1ec3a4f79e054ba8bdd94fbdc19ddc
  zh_gsdsimp.current.treebank.npz: 5ec4a4cc571b3d15363368e443fc3fc4421fdb94f99e0d332ba76b5c6367cdc3
  zh_gsdsimp.current.udpipe.model: 3d1287a2b5501ebd4f37f4043db968d2bb9e7b551606cc8911cd54889f4535d7
