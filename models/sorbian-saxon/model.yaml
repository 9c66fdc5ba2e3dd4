format: 4
parser: covington
treebank: hsb
tagger: own
training_data:
  sentences: 35640
  words: 510230
  licence: CC BY-SA 4.0
  credit: the makers of the treebanks that this file names
  sources:
  - treebank: cs_cac
    words: 9820
    licence: CC BY-SA 4.0
    credit: UD_Czech-CAC of UD 2.0, by Hladká, Barbora; Zeman, Daniel
    parts:
    - dev
    sha256: 2d7b6a150ffb4028e1e409f78fe20b49e3c12543d1b2554305a3d91fba6504af
  - treebank: cs_cltt
    words: 21527
    licence: CC BY-SA 4.0
    credit: UD_Czech-CLTT of UD 2.0, by Hladká, Barbora; Zeman, Daniel; Popel, Martin
    parts:
    - dev
    - train
    sha256: 139568bf91c013ffd54daa95b4b518eef75442b948e8f37a102fe7bd3a3edea9
  - treebank: sk
    words: 895
    licence: CC BY-SA 4.0
    credit: UD_Slovak-SNK of UD 2.0, by Gajdošová, Katarína; Šimková, Mária; Zeman, Daniel
    parts:
    - dev
    sha256: 231e6f52ca549dc4c157cbc26e133030920586e084e8f5450cd653c6c3f2a50f
  - treebank: sk_snk.current
    words: 116762
    licence: CC BY-SA 4.0
    credit: UD_Slovak-SNK of UD 2.3 conventions/2.18, by Gajdošová, Katarína; Šimková, Mária; Zeman, Daniel
    parts:
    - dev
    - train
    sha256: f04a51fed726c1ea1759ae4ed501b88980d8ad729388d211c0306396901c7708
  - treebank: pl_mpdt.current
    words: 34248
    licence: CC BY-SA 4.0
    credit: UD_Polish-MPDT of UD 2.17, by Tomaszek, Kamil; Wróblewska, Alina; Wieczorek, Aleksandra
    parts:
    - dev
    - train
    sha256: 54d034aef47321e99f464219bfeccae8bd4558236254c728c6ff0bcb2c325de8
  - treebank: sl_ssj.current
    words: 22547
    licence: CC BY-SA 4.0
    credit: UD_Slovenian-SSJ of UD 2.18, by Dobrovoljc, Kaja; Erjavec, Tomaž; Krek, Simon
    parts:
    - dev
    sha256: 9f4205a4d7d1ccb493575cc9994528c912084c297d6304e196f08553c5c2ddb9
  - treebank: hr
    words: 12942
    licence: CC BY-SA 4.0
    credit: UD_Croatian-SET of UD 2.0, by Agić, Željko; Ljubešić, Nikola; Zeman, Daniel
    parts:
    - dev
    sha256: 42d1eb033d162904f91e800f22f45720b168dbc70ff90119992b78776d542c13
  - treebank: de_gsd.current
    words: 11093
    licence: CC BY-SA 4.0
    credit: UD_German-GSD of UD 2.16, by Petrov, Slav; Seeker, Wolfgang; McDonald, Ryan; Nivre, Joakim; Zeman, Daniel;
      Boyd, Adriane; Blaschke, Verena
    parts:
    - dev
    sha256: 8694c4a1559fb4e192a52266da712c24edd51843b9abbc2fa67b46e6d9d70405
  - treebank: nl
    words: 8554
    licence: CC BY-SA 4.0
    credit: UD_Dutch-Alpino of UD 2.0, by Zeman, Daniel; Žabokrtský, Zdeněk
    parts:
    - dev
    sha256: 7a413068274db002a7697159e0cafbeab15ef7fd1cbbe10aaedd2337fb9f3f57
  - treebank: nl_alpino.current
    words: 224705
    licence: CC BY-SA 4.0
    credit: UD_Dutch-Alpino of UD 2.17 conventions/2.16, by Zeman, Daniel; Žabokrtský, Zdeněk; Bouma, Gosse; van
      Noord, Gertjan
    parts:
    - dev
    - train
    sha256: 6d375a24c97d6c1aa5801d893b7ddfff4544fbcddd686ba64282ef0e6119a197
  - treebank: af_afribooms.current
    words: 36192
    licence: CC BY-SA 4.0
    credit: UD_Afrikaans-AfriBooms of UD 2.18, by Dirix, Peter; Augustinus, Liesbeth; van Niekerk, Daniel
    parts:
    - dev
    - train
    sha256: 78c2bb7c9eff31aa7886f123e0f7ad5220e6450286443ff05832f8b7560bbe94
dev_scores:
  LAS: null
footprint:
  psegmor: 71303168
  raw: 71303168
provenance:
  built_by: scripts/build-models --device torch-cpu sorbian-saxon
treebanks:
  hsb:
    treebank: hsb
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 23
      words: 460
      licence: CC BY-SA 4.0
      credit: UD_Upper_Sorbian-UFAL of UD 2.0, by Zeman, Daniel; Nedoluzhko, Anna
      parts:
      - sample
      sha256: 3ccdd6d860650ca6609372217eee7fa08da7d5c76fb465abae20ed0e7cf7ee75
    dev_scores:
      LAS: null
    footprint:
      psegmor: 71303168
      raw: 71303168
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on pl_mpdt.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
  nds_lsdc.current:
    treebank: nds_lsdc
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 449
      words: 10485
      licence: CC BY-SA 4.0
      credit: UD_Low_Saxon-LSDC of UD 2.17, by Siewert, Janine
      parts:
      - train
      sha256: a53e0c080a3df4d0cc07e28557a49cff83c10a1032893770cc96f92ce43986ff
    dev_scores:
      LAS: 62.82
      UAS: 70.97
      UPOS: 88.88
      words: 1178
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 71303168
      raw: 71303168
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on nds_lsdc.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 91.09
          - 94.23
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.87
          - 99.87
settings:
  preset: default
  epochs: 14
  kept_epoch: 14
  word_dropout: 0.5
  input_dropout: 0.15
  tag_noise: 0.3
  column_dropout: 0.2
  tag_dropout: 0.7
  spelling_noise: 0.1
  letter_dropout: 0.01
  sentence_letter_dropout: 0.05
  min_count: 2
  max_vocabulary: 14000
  max_words: 2500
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
  dropout: 0.2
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
  second_stage_epochs: 8
  balance: 0.4
seed: 1
files:
  encoder.npz: 8a3bd075276d9d7538bbf34bcf0c05d4ccfb9de65c6ea53410086f8a881af1a0
  hsb.classes.npz: e61e30bc0f4864c5ea1c110b8b0907a44f9f24e9c2de6f8eee995a60c8a05551
  hsb.exceptions.json: 42d91d74bfb4ba12580471ea24ec6c317077e1bbb82289a62a79b4ebdc253339
  hsb.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  hsb.refiner.json.xz: a9fb5e52f7bf3523be86f7a47d302e022c6368560ba2dc7fa2628cacbe16f512
  hsb.tags.json.xz: aea057bac5da3fdfa794e345f73bedf45f99089f300de99142303ba72596cda5
  hsb.treebank.npz: 89ac25de7e2972984cfa610c1a9b1d14693ac7bd258125240963109f29c133fa
  hsb.udpipe.model: caff39e6528ce8be2a872f1a8452b86f2fcde5e8603d8a880bce6d7b8b7fd66d
  lexicon.json.xz: 879f00c6a41bbb5e4300ae6c1740ccf69097debb1fa1c4d058bcc5adc5a65e93
  nds_lsdc.current.classes.npz: 3991f5df19f5101047947b3e4ac5357d33c62e27192627639e36224feae021ee
  nds_lsdc.current.confidence.json: fbfc2ac327c3cde97e615c74a785dbe9e4b7a1312e27aaaf771dcbeec53c97a0
  nds_lsdc.current.exceptions.json: fc9fbc9a6c9d9d5214ecfec35511f56050884346c3fd3cc86c5fa12316696f7e
  nds_lsdc.current.labels.json.xz: 12c5f5c238eeeed87498e115d2f7e1f1560605a525bef7adb18c273f14ffff6a
  nds_lsdc.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  nds_lsdc.current.refiner.json.xz: 625a8142159b180bae481fb0ad3a0c8a9d31ba332a652cbfc5abd1cb0de69c21
  nds_lsdc.current.tags.json.xz: 2baf3b9c96de7c56d61ecdc869af80bf4237de212709b13a425eb490d01d900f
  nds_lsdc.current.treebank.npz: 82dfc4908fc583e1120421bb32d78ece198dfcc2a62339f9bdef2fb893557c83
  nds_lsdc.current.udpipe.model: 4a6a357571234d9a6bfa1bd7e0c209e42c1b8d3d99c7d7f4908ebc7a2bdd3fbc
  perceptrons.npz: aa518207e5f6640f8216fe0e3cb4e41f52c12a4c118b42f9a72de2e4d0140723
  refiner.npz: 822c503cefa8bcd33d98e5573fd23bc6bc4c0ee20ab483237b5605aa77826ade
  seen.bin: 8a6a66cb75c89d294a959737fb9af3cfda9b39c8253ba1a8de1a6e2b61d61ca6
  tagger.npz: adf5dcec3cdc45913941fd16a5cfd008d4ed6ad19cc948392599b63f288e1412
