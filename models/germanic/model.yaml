format: 4
parser: covington
treebank: nl_lassysmall
tagger: own
training_data:
  sentences: 15139
  words: 264037
  licence: CC BY-NC-SA 4.0; CC BY-SA 4.0
  credit: the makers of the treebanks that this file names
  sources:
  - treebank: de_gsd.current
    words: 11093
    licence: CC BY-SA 4.0
    credit: UD_German-GSD of UD 2.16, by Petrov, Slav; Seeker, Wolfgang; McDonald, Ryan; Nivre, Joakim; Zeman, Daniel;
      Boyd, Adriane; Blaschke, Verena
  - treebank: da
    words: 9286
    licence: CC BY-SA 4.0
    credit: UD_Danish-DDT of UD 2.0, by Johannsen, Anders; Martínez Alonso, Héctor; Plank, Barbara
  - treebank: nl
    words: 10285
    licence: CC BY-SA 4.0
    credit: UD_Dutch-Alpino of UD 2.0, by Zeman, Daniel; Žabokrtský, Zdeněk
  - treebank: sv
    words: 8796
    licence: CC BY-SA 4.0
    credit: UD_Swedish-Talbanken of UD 2.0, by Nivre, Joakim; Smith, Aaron
  - treebank: af_afribooms.current
    words: 36192
    licence: CC BY-SA 4.0
    credit: UD_Afrikaans-AfriBooms of UD 2.18, by Dirix, Peter; Augustinus, Liesbeth; van Niekerk, Daniel
  - treebank: da_ddt.current
    words: 9286
    licence: CC BY-SA 4.0
    credit: UD_Danish-DDT of UD 2.17, by Johannsen, Anders; Martínez Alonso, Héctor; Plank, Barbara
  - treebank: fo_farpahc.current
    words: 28812
    licence: CC BY-SA 4.0
    credit: UD_Faroese-FarPaHC of UD 2.16, by Arnardóttir, Þórunn; Hafsteinsson, Hinrik; Sigurðsson, Einar Freyr;
      Ingason, Anton Karl; Rögnvaldsson, Eiríkur; Wallenberg, Joel C.
  - treebank: is_gc.current
    words: 9577
    licence: CC BY-SA 4.0
    credit: UD_Icelandic-GC of UD 2.16, by Þorsteinsson, Vilhjálmur; Óladóttir, Hulda; Arnardóttir, Þórunn; Þórðarson,
      Sveinbjörn; Símonarson, Haukur Barri; Ásgeirsdóttir, Katla
  - treebank: nds_lsdc.current
    words: 10485
    licence: CC BY-SA 4.0
    credit: UD_Low_Saxon-LSDC of UD 2.17, by Siewert, Janine
  - treebank: nl_alpino.current
    words: 10352
    licence: CC BY-SA 4.0
    credit: UD_Dutch-Alpino of UD 2.16, by Zeman, Daniel; Žabokrtský, Zdeněk; Bouma, Gosse; van Noord, Gertjan
  - treebank: no_bokmaal.current
    words: 33322
    licence: CC BY-SA 4.0
    credit: UD_Norwegian-Bokmaal of UD 2.16, by Øvrelid, Lilja; Jørgensen, Fredrik; Hohle, Petter; Tollersrud, Thea;
      Dale, Ingerid Løyning; Solberg, Per Erik; Kåsen, Andre
  - treebank: no_nynorsk.current
    words: 28174
    licence: CC BY-SA 4.0
    credit: UD_Norwegian-Nynorsk of UD 2.17, by Øvrelid, Lilja; Jørgensen, Fredrik; Hohle, Petter; Tollersrud, Thea;
      Dale, Ingerid Løyning; Solberg, Per Erik; Kåsen, Andre
  - treebank: sv_talbanken.current
    words: 8796
    licence: CC BY-SA 4.0
    credit: UD_Swedish-Talbanken of UD 2.17, by Nivre, Joakim; Smith, Aaron; Norrman, Victor
  - treebank: yi_yitb.current
    words: 16023
    licence: CC BY-SA 4.0
    credit: UD_Yiddish-YiTB of UD 2.17, by Andrews, Kirk
dev_scores:
  LAS: null
footprint:
  psegmor: 72351744
  raw: 85983232
provenance:
  built_by: scripts/build-models --device torch-cpu germanic
  networks: tagger, parser and second stage trained in PyTorch, on all the data named here
treebanks:
  nl_lassysmall:
    treebank: nl_lassysmall
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 686
      words: 9437
      licence: CC BY-NC-SA 4.0
      credit: UD_Dutch-LassySmall of UD 2.0, by Bouma, Gosse; van Noord, Gertjan
      parts:
      - dev
      sha256: b25b877d437ae46ae800569b9dbc3c5c12515e8b647e79919f482a887f01f4d5
    dev_scores:
      LAS: 78.78
      UAS: 82.91
      UPOS: 95.4
      words: 1065
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 85983232
    provenance:
      tokenizer: UDPipe's GRU, trained on nl_lassysmall with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 86.42
          - 86.96
  nl_lassysmall.current:
    treebank: nl_lassysmall
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1314
      words: 24121
      licence: CC BY-NC-SA 4.0
      credit: UD_Dutch-LassySmall of UD 2.16, by Bouma, Gosse; van Noord, Gertjan
      parts:
      - dev
      sha256: a67b966d386a19af04a454f42f9296d8fde89c70e56e6fb0fb59c57dc3c6bdea
    dev_scores:
      LAS: 75.41
      UAS: 80.1
      UPOS: 94.07
      words: 2713
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 85983232
    provenance:
      tokenizer: UDPipe's GRU, trained on nl_lassysmall.current with spelling noise in PyTorch, for 400 steps at
        size 24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 94.49
          - 96.36
settings:
  preset: default
  epochs: 7
  kept_epoch: 7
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
  encoder.npz: 3b3bd3937fb282a066d5542a18c0ac25d4504cae7dafb0aa1678641fbf8be930
  lexicon.json.xz: 6a11b02c31c24d39738582e3773b9dd73cdcbf4a8d6e90a71bf95da57c128031
  nl_lassysmall.classes.npz: 2d302648e12f54b6d1d6b9e12b6dbcc5d0a23417939ffb3ce25e3848b9c7d0cb
  nl_lassysmall.confidence.json: b6f555c69fe79d03ab126ca5e3bb55811402750d607d5bd1a6dce4fddf1b6566
  nl_lassysmall.current.classes.npz: 77989a3e2839a6dce6d0f78a507cc7c935f9baee1286a21e5dbd0578c4d597c9
  nl_lassysmall.current.confidence.json: 1839ee42ddcd5686f89d652f705bc1ebf83eef93fbd67a5bf37dde05e21aeb76
  nl_lassysmall.current.exceptions.json: ad0b1b0108326b288f2b7db71edbe4723996290cfb1244420b264d9ec84332c2
  nl_lassysmall.current.labels.json.xz: 1b8b8d3a468e9ced7cd4e943d7e4352df697980c53178f5b88d149434f925bee
  nl_lassysmall.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  nl_lassysmall.current.refiner.json.xz: 7af8e4f2786b8bb483c896c2beb12cbd97cb2df0e43f87cb0673858f15d9594a
  nl_lassysmall.current.tags.json.xz: 46b5c01d07e69285283a9bf94092ce3671c54b00d0ab3a509d3bb717409c738b
  nl_lassysmall.current.treebank.npz: ace8b6a570b9f1019b98d1a156dbe8584e311ee99152a173299bd74d779d24db
  nl_lassysmall.current.udpipe.model: 1aaf8740bcdd217e4ac04597c02a22bb2f491998cb5df0f0c0fee0bf9cea5644
  nl_lassysmall.exceptions.json: 634071e0d80a0e506372bd4a7273cd7bfe2631b428df73959fdd45a91a8e3b35
  nl_lassysmall.labels.json.xz: 635db9b50f547a0dd05198efdf46cf4daa0b1a699b58a7e9e00c57a93a0a3d47
  nl_lassysmall.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  nl_lassysmall.refiner.json.xz: cbd6af5136daf492d2cbd6b268c263e802fe52501f3ac09ed40dab14707aa5ce
  nl_lassysmall.tags.json.xz: 8a047150e9a3329a4c2afcf16624d4fcc4140ee5e7cf6a8a3b7702d4fd7b2ca2
  nl_lassysmall.treebank.npz: e1e41400607aa201ac9269aee885da0205a83944260fd2cebdecb00b0c10c037
  nl_lassysmall.udpipe.model: ddec0c4a785fad209046a48143bc623729f7cb4fe1d2b9ddef7ca8f27d0cabcb
  perceptrons.npz: 732c057356196a536c7744a04cf6b3fa000421efa78109d132d061fd13c7a326
  refiner.npz: 565a4837625d5883c78ff4aa033a72205629e7998c39abc1ac344d1efc0e3576
  seen.bin: 3361c438d7ac8de8097602ba2d359e99449829c575a1b13513ce22b3f73cf88f
  tagger.npz: 5d12fce4e3c038ab5299ce19726f7424c26fa2da91f8216fddbde488a01c6fac
