format: 4
parser: covington
treebank: de
tagger: own
training_data:
  sentences: 13693
  words: 230941
  licence: CC BY-NC-SA 4.0
  credit: the makers of the treebanks that this file names
dev_scores: {}
footprint:
  psegmor: 73400320
  raw: 77594624
provenance:
  built_by: scripts/build-models --device torch-cpu germanic-nc
treebanks:
  de:
    treebank: de
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 721
      words: 11000
      licence: CC BY-NC-SA 4.0
      credit: UD_German-GSD of UD 2.0, by Petrov, Slav; Seeker, Wolfgang; McDonald, Ryan; Nivre, Joakim; Zeman,
        Daniel
      parts:
      - dev
      sha256: 275b73a1ce418ace9a9c2ba5db63c1b80cd7c51936f5f0f62d3fadd82087fd71
      dictionary:
        name: ablaut
        licence: MIT
        credit: 'ablaut (MIT): copyright 2026 v4nn4'
      sources:
      - name: de/global-asp
        credit: Global African Storybook Project authors and translators (named in each story)
        teacher:
          model: best-nc/de
          sha256: 966c5f9d9e6d7f2c73990085ac41a4a1a4c0ca807073f0220dcb3680fcbe0985
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 957
        words: 11505
        weight: 1
        licence: CC BY
        sha256: 77eebfbd58d2fafd4489b19983d7c1924494357efdfaf1bc1c42af0f78cfbd9a
      - name: de/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best-nc/de
          sha256: 966c5f9d9e6d7f2c73990085ac41a4a1a4c0ca807073f0220dcb3680fcbe0985
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 13410
        words: 122354
        weight: 1
        licence: CC0 1.0
        sha256: 2eaaa01b5eaa7afaa450ed06e95f22bac7ccd3a52a23bc4833dbf3dafc1147d7
      - name: de/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best-nc/de
          sha256: 966c5f9d9e6d7f2c73990085ac41a4a1a4c0ca807073f0220dcb3680fcbe0985
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 14294
        words: 117633
        weight: 1
        licence: CC BY 2.0 FR
        sha256: d5fb20f6ae5b671291f95729c240ecf54e1492d63d1d5ed18c98fd9adda73889
    dev_scores:
      LAS: 81.13
      UAS: 84.95
      UPOS: 95.54
      words: 1256
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 77594624
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on de with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 95.52
          - 99.28
          contractions:
          - 100.0
          - 100.0
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 100.0
          - 100.0
  nl_lassysmall:
    treebank: nl_lassysmall
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 686
      words: 9437
      licence: CC BY-NC-SA 4.0
      credit: UD_Dutch-LassySmall of UD 2.0, by Bouma, Gosse; van Noord, Gertjan; its licence file names CC BY-SA
        4.0, but links to CC BY-NC-SA 4.0
      parts:
      - dev
      sha256: 8f8c5761853e8dfd02ad4caec976c1762964d3ec1259ae83b8309626842cbee0
      sources:
      - name: nl/global-asp
        credit: Global African Storybook Project authors and translators (named in each story)
        teacher:
          model: best-nc/nl_lassysmall
          sha256: 00f54e4de69d83ed412dbc18820eb8de905ef2d4310c9741ba8d4e36cb91f39b
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 180
        words: 1594
        weight: 1
        licence: CC BY
        sha256: 556c6efc9aeca645b64293f3217783a2a7360dcaf8dd22ee69a2d28d06806740
      - name: nl/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best-nc/nl_lassysmall
          sha256: 00f54e4de69d83ed412dbc18820eb8de905ef2d4310c9741ba8d4e36cb91f39b
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 8010
        words: 66114
        weight: 1
        licence: CC0 1.0
        sha256: 220b5163c21029c5814888d031d3c1e695cc813fea84aa581ad1273204adbba8
      - name: nl/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best-nc/nl_lassysmall
          sha256: 00f54e4de69d83ed412dbc18820eb8de905ef2d4310c9741ba8d4e36cb91f39b
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 8010
        words: 59860
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 659bbbd4e4aa3cf996b3ba6f5c3a229a99db31ab34296d5eb6313d52453daaa9
    dev_scores:
      LAS: 81.69
      UAS: 85.35
      UPOS: 96.06
      words: 1065
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 77594624
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on nl_lassysmall with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 88.34
          - 92.68
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.48
          - 99.48
  nl_lassysmall.current:
    treebank: nl_lassysmall
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1314
      words: 24121
      licence: CC BY-NC-SA 4.0
      credit: UD_Dutch-LassySmall of UD 2.16, by Bouma, Gosse; van Noord, Gertjan; its licence file names CC BY-SA
        4.0, but links to CC BY-NC-SA 4.0
      parts:
      - dev
      sha256: e50fbf92a55aff59efafb96e3ec4ef04e71da5ec87c8b6401c670b1e52a07a27
    dev_scores:
      LAS: 77.92
      UAS: 82.57
      UPOS: 95.06
      words: 2713
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 77594624
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on nl_lassysmall.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 95.97
          - 97.6
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.72
          - 99.72
  no_bokmaal:
    treebank: no_bokmaal
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 2201
      words: 33322
      licence: CC BY-NC-SA 4.0
      credit: UD_Norwegian-Bokmaal of UD 2.0, by Øvrelid, Lilja; Jørgensen, Fredrik
      parts:
      - dev
      sha256: 9b65b88d72b19086a207dccc31efb01c6dad14c578ecc7d76909e648a873574e
      dictionary:
        name: Norsk ordbank
        licence: CC BY 4.0
        credit: 'Norsk ordbank (CC BY 4.0): Språkbanken, Nasjonalbiblioteket, through spacy-lookups-data'
      sources:
      - name: no/global-asp
        credit: Global African Storybook Project authors and translators (named in each story)
        teacher:
          model: best-nc/no_bokmaal
          sha256: b5d22ff53343ceec92275f790ce20cfe9b808d600ec5567fa3bb69b329c48cea
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 864
        words: 9843
        weight: 1
        licence: CC BY
        sha256: c87db30f57e10d2dfb1b176e07e6952ae59b10975959a5cc7db777b71ec4dcde
      - name: no/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best-nc/no_bokmaal
          sha256: b5d22ff53343ceec92275f790ce20cfe9b808d600ec5567fa3bb69b329c48cea
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 2179
        words: 16278
        weight: 1
        licence: CC0 1.0
        sha256: 7de61f206ec021a4e387061b1fa63ab7b671d5de390867ac2fb968d8017dae75
      - name: no/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best-nc/no_bokmaal
          sha256: b5d22ff53343ceec92275f790ce20cfe9b808d600ec5567fa3bb69b329c48cea
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 6608
        words: 55259
        weight: 1
        licence: CC BY 2.0 FR
        sha256: a925d7c23cfca68ad2c0d647f0b811c735f35b74ca4dfb37ed9e6f3ea3870984
    dev_scores:
      LAS: 86.72
      UAS: 89.32
      UPOS: 96.31
      words: 3005
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 77594624
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on no_bokmaal with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 97.49
          - 98.98
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.77
          - 99.77
  no_nynorsk:
    treebank: no_nynorsk
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 1701
      words: 28174
      licence: CC BY-NC-SA
      credit: UD_Norwegian-Nynorsk of UD 2.0, by Øvrelid, Lilja; Jørgensen, Fredrik; Hohle, Petter
      parts:
      - dev
      sha256: 70dc1937a0dc231a00ec6256790928ad397efb148ba816734914a69da697fd9b
    dev_scores:
      LAS: 81.82
      UAS: 85.99
      UPOS: 95.0
      words: 3020
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 77594624
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on no_nynorsk with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 95.98
          - 98.25
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.83
          - 99.83
  sv_lines:
    treebank: sv_lines
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 3499
      words: 61768
      licence: CC BY-NC-SA 4.0
      credit: UD_Swedish-LinES of UD 2.0, by Ahrenberg, Lars
      parts:
      - dev
      - train
      sha256: fbd74f859d13197df747ed3f57bfcc1e2aae239412cf5d5db559080bd2395e0a
      sources:
      - name: sv/global-asp
        credit: Global African Storybook Project authors and translators (named in each story)
        teacher:
          model: best-nc/sv_lines
          sha256: dd4c50a821201eec8fdea98368c2c178cb33fca9e871e0e42251743ba065d6a3
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 750
        words: 8263
        weight: 1
        licence: CC BY
        sha256: 48c53cbd27f6bd5a00469488a9025bf071880601512ee26411ea55e47f705328
      - name: sv/swefaq
        credit: SweFAQ, SuperLim 2 (Språkbanken Text)
        teacher:
          model: best-nc/sv_lines
          sha256: dd4c50a821201eec8fdea98368c2c178cb33fca9e871e0e42251743ba065d6a3
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 991
        words: 16106
        weight: 1
        licence: CC BY 4.0
        sha256: afe2d7ceb5632eea00383ffe4de13fd8bd64c32581e24917745cbc727bb32680
      - name: sv/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best-nc/sv_lines
          sha256: dd4c50a821201eec8fdea98368c2c178cb33fca9e871e0e42251743ba065d6a3
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 3699
        words: 31238
        weight: 1
        licence: CC0 1.0
        sha256: 290ae26674efe2ccbb8443c1e88264f4ebd1a8c9f149e79ee925c1b619a63186
      - name: sv/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best-nc/sv_lines
          sha256: dd4c50a821201eec8fdea98368c2c178cb33fca9e871e0e42251743ba065d6a3
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 3699
        words: 25104
        weight: 1
        licence: CC BY 2.0 FR
        sha256: eee1cf38194383fe336d088169b9a5330a728c9d01b5a3974f02a996453cc6d9
    dev_scores:
      LAS: 82.01
      UAS: 86.14
      UPOS: 96.97
      words: 3001
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 77594624
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on sv_lines with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 95.36
          - 96.0
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.95
          - 99.95
  sv_lines.current:
    treebank: sv_lines
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 3571
      words: 63119
      licence: CC BY-NC-SA 4.0
      credit: UD_Swedish-LinES of UD 2.4/2.16, by Ahrenberg, Lars
      parts:
      - dev
      - train
      sha256: 19ace21bd9824c996c370db93b20020baef962d9a922d3d4198044fbd8426eb2
    dev_scores:
      LAS: 82.16
      UAS: 86.14
      UPOS: 96.42
      words: 3016
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 77594624
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on sv_lines.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 97.01
          - 97.42
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.8
          - 99.8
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
  max_words: 10000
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
  second_stage_epochs: 8
  balance: 0.25
seed: 1
files:
  de.classes.npz: 484e79d922e7fe7f33170980f23422d51e6d3642dec1e2b91a97ee9f8232ee79
  de.confidence.json: ae0b29461d51f9b9621ac433a5b94755f437e0b7b556c539127325be2db3124f
  de.dictionary.json.xz: bf2169fccc1d8a618d2fa239eb3219c89469a35cacbdc50a2b1bc88881fd9ee5
  de.exceptions.json: c785d6c93f152bc4345fefabfe8ad1380d60e231632977197f27daffc0224b25
  de.labels.json.xz: c4d044c42fced13a5e2f1a1e0ce08710f68ef2177f6f242ee5da371ecc3ce771
  de.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  de.refiner.json.xz: 1d1617f46e2803c545d6b9587f63ce6e7103a7fddf8eb324bc4ac44dc632fd29
  de.tags.json.xz: 48823000d811be5f7d9a9ae5d8cd725716b82124c1593857982fe7317578e2a0
  de.treebank.npz: 96d1eb5f903b7d64c8f4196e64b038ab2155edd01e370df56ce3ec59f2e6ce45
  de.udpipe.model: 91f4c0c3bfbb829aa3a5398ad8e6950f249914d45982e18d742d697a497d9617
  encoder.npz: 9a489ae8e14e597cf498885acb171fad5caf5b44ca0d7e0985ef7e49dca643d7
  lexicon.json.xz: 43924d56a4c1580006c8293e8ffc5de9fc2de7b83a6d0db6181c5c37fde86b9d
  nl_lassysmall.classes.npz: 72cc31aded0d913b78fd92b863b52ecf24ce68bd8e856c19603578c8e2ca6dfd
  nl_lassysmall.confidence.json: 0141b44566a9133a39d167bad6e22d89dace0c8bdda3b9b6b55c76020d44b314
  nl_lassysmall.current.classes.npz: 73bc884147933731143bbede4da6bf6c30c25f296b911a5eaaeb50d8f92296fd
  nl_lassysmall.current.confidence.json: cecf140dff54454c7e204fefca76157cde45fd8844863d3051fa084d624cc707
  nl_lassysmall.current.exceptions.json: ad0b1b0108326b288f2b7db71edbe4723996290cfb1244420b264d9ec84332c2
  nl_lassysmall.current.labels.json.xz: 1b8b8d3a468e9ced7cd4e943d7e4352df697980c53178f5b88d149434f925bee
  nl_lassysmall.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  nl_lassysmall.current.refiner.json.xz: 6ae14fe72545ee79c8d9d5c32ea5f1d0d503f7a6d0133d5b5f4106f00743fe5c
  nl_lassysmall.current.tags.json.xz: fa2a96e7fdbd8dcc4ab83e97a0ef40776a604f7290e957f09586848cf27c60e1
  nl_lassysmall.current.treebank.npz: bcbe1fcafad873ea8f3463fc348f3e67beee3eca26e293fa278127adf52c5466
  nl_lassysmall.current.udpipe.model: 030bd106b80d4e68de02f6901dc43ab67a6c28285bfaa919f80a4aa5a38b42b5
  nl_lassysmall.exceptions.json: 634071e0d80a0e506372bd4a7273cd7bfe2631b428df73959fdd45a91a8e3b35
  nl_lassysmall.labels.json.xz: 635db9b50f547a0dd05198efdf46cf4daa0b1a699b58a7e9e00c57a93a0a3d47
  nl_lassysmall.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  nl_lassysmall.refiner.json.xz: 625a8142159b180bae481fb0ad3a0c8a9d31ba332a652cbfc5abd1cb0de69c21
  nl_lassysmall.tags.json.xz: e989fd6002d8d6b7d5cd2e741e6f1a84888006c2f1165aec6c32ab59f6926f68
  nl_lassysmall.treebank.npz: 927f03db839d2362a9f2bb2fa91fa9b0a813cc30c7e4c13437480f3830d5e3d2
  nl_lassysmall.udpipe.model: 52813657fdb1415f2f603d1e4f7a338bbadca1963d6e81fc439d8507bcd8450c
  no_bokmaal.classes.npz: 0510950ba202595ef0dfbace6fd2b7815f04058b16af61d8fa0bd67b869520c4
  no_bokmaal.confidence.json: d14347f90ce6062ae0f3d9b0a29fa52a84123c536814e7082b5d86e2c5c9d182
  no_bokmaal.dictionary.json.xz: 0ff5d42f914f29cd900a7f97a6f705f61e64746d4b2ba5cfd9526d9b5fa73829
  no_bokmaal.exceptions.json: 508c4476d4c536f01366111670bc3eb014caffcb842dca212b6c9b946e732c56
  no_bokmaal.labels.json.xz: 2dbe2724b02b8e02150cbc9a46bd89e8737e1b53809976e78c15f32e68e81add
  no_bokmaal.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  no_bokmaal.refiner.json.xz: 62a480a088aeb6c2b2f172f3484d4e3edaf7d97f24693e7559a788c9e5c1c318
  no_bokmaal.tags.json.xz: ce1ec0d838cda2b604478c918b1fe8fa77e6279d462a6aac878541df4e6e63b2
  no_bokmaal.treebank.npz: fc0da60f5e9e2de5fc7fcfd174869223df2b66c378e5e0909761f99b50bd011e
  no_bokmaal.udpipe.model: b0cb2b36d540d839336e16315112e22b48cc74c50b9a70f7390b9f80637b44ba
  no_nynorsk.classes.npz: 62395cf9c5ffe404b21ec5efa241d95d9b8a66add9e09fa520d1e6cb14a3a5a6
  no_nynorsk.confidence.json: a1c3b1c870ce83e46b9470e9591f425853befb9d827470057d1ac3166e321b3a
  no_nynorsk.exceptions.json: 43263cc4a4c8192a39a6648f6151ae3dd80551e68f51fd5fb102f2f393301260
  no_nynorsk.labels.json.xz: 11fb8633d90389c4c6719fade60cc364dc20374b3ed043cff347353fe4adddcb
  no_nynorsk.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  no_nynorsk.refiner.json.xz: 9e3c2afafd1ed2f16a213abb2c180065486112cf1177554cd8b51cd914703a38
  no_nynorsk.tags.json.xz: caa2bfd91f72157ae8079976cd71b35877e2636ddb6ee71d0ac1db4646d5f9a3
  no_nynorsk.treebank.npz: fb917bfff8911b9348b0098983f73ed99a4727c7e31ad3fdc9cf2bc71ecfbd7c
  no_nynorsk.udpipe.model: ebe04e8d8a8748cca990dfcd0ace658e71007666d5b785bd1535bf541cb49b12
  perceptrons.npz: 21e1f3edee39d77c432acbbf69e77c3a877ce7c363d352e29aa6844d02291e6b
  refiner.npz: 95f2733a333ec98fbe9be0c082104772fba6401eb665b418de10e4bb08fb9b1c
  seen.bin: 91ed9e0ae3384e48d7ea39761c5dbb3d7505949a1a4b0c858fa0a991e50b49fc
  sv_lines.classes.npz: e484f3ac7370c7c6da1e43a0f2fb02662154e2c3386b3612e686f9fa27489d38
  sv_lines.confidence.json: 373ecd74adb45612b70a878ef4f8329251caddff61b325701463283bc29e7fdc
  sv_lines.current.classes.npz: 686c922c85ef1697e52f65aa3b0f593bcd91b077ee418d2c3f6af60984da0b54
  sv_lines.current.confidence.json: 4d83f43cce0fdffe0f5409a1de8639f29b2fa3e327d37bf9af24d5899823b5eb
  sv_lines.current.exceptions.json: 51e5e1a8cb1ab63c84c92bf6cdb82ebaafd05a384fb95dcd04976566c065c5e7
  sv_lines.current.labels.json.xz: 56e861136d40cdbc634e11781dbfa9149f4509d8283027fa9c3ad763d4dc96a5
  sv_lines.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  sv_lines.current.refiner.json.xz: feb68623461a0e1ddf51e973ed80cee371fedee2aa064c120aeb06dd2cafff66
  sv_lines.current.tags.json.xz: b30cb2ba1b98e2b5f781d01fcfede80773e62b4df14ebf81e05e9481016e7735
  sv_lines.current.treebank.npz: 29fe94d5628ed89ef4cbd256ced48c6b1cd6c4f59f05365332636aeed3811940
  sv_lines.current.udpipe.model: c58e251103995455732b6a64a56bd39bbba1386395a197a48776e7bdf1abab33
  sv_lines.exceptions.json: 51e5e1a8cb1ab63c84c92bf6cdb82ebaafd05a384fb95dcd04976566c065c5e7
  sv_lines.labels.json.xz: 9d998539066a156cc0da53b892942e454d4c8be2f0de7ab7feff31a5584b2c9b
  sv_lines.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  sv_lines.refiner.json.xz: 0a14f1865f4d949f5cd9da6b3e31a0573cd8d6747005d87f799388e25de66dcf
  sv_lines.tags.json.xz: 21bbf101510e75ceab87a929657f0a0e80eac4c90a342982e278df918302ad41
  sv_lines.treebank.npz: 585b2c8769de57ae548a89532bfbaf2b05b0128ee3115c062bfce26127461bc7
  sv_lines.udpipe.model: a114ee29f85a9f2dd8a818a25de096dc99f13734f68b8ebb790896951a87bf2c
  tagger.npz: 807a6494543082a507a01c38eeababd138b398b138c06f03d5c142f156a04134
