format: 4
parser: covington
treebank: la_proiel.current
tagger: own
training_data:
  sentences: 42167
  words: 494597
  licence: CC BY-NC-SA 4.0
  credit: the makers of the treebanks that this file names
dev_scores: {}
footprint:
  psegmor: 74448896
  raw: 79691776
provenance:
  built_by: scripts/build-models --device torch-cpu latin-nc
treebanks:
  la_proiel.current:
    treebank: la_proiel
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 16699
      words: 182388
      licence: CC BY-NC-SA 3.0
      credit: UD_Latin-PROIEL of UD harmonised r2.10/2.18, by Haug, Dag
      parts:
      - dev
      - train
      sha256: 9f8102e07fd18b22c3d0a91813d81d706ebdda903bf9e4a026cd3e561e4f3d2b
    dev_scores:
      LAS: 64.09
      UAS: 72.55
      UPOS: 93.63
      words: 3013
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 79691776
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on la_proiel.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 33.98
          - 71.28
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 100.0
          - 100.0
  la_proiel:
    treebank: la_proiel
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 1006
      words: 10048
      licence: CC BY-NC-SA 4.0
      credit: UD_Latin-PROIEL of UD 2.0, by Haug, Dag
      parts:
      - dev
      sha256: 6a7a756af5c048e460bdec7191cd7eb02e7348c79ec130a469dab19265349b77
      sources:
      - name: la/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best-nc/la_proiel
          sha256: eb44a1eacbc8670a7844b2455c90b7422c42853f28a0d77c7a7ae6445d123fb6
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 9459
        words: 75828
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 1a4e281a538ca4778cddf4799cb8ad06be69a47feb3dd9b04c51e908461114f2
    dev_scores:
      LAS: 63.15
      UAS: 70.15
      UPOS: 94.13
      words: 1243
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 79691776
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on la_proiel with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 31.58
          - 76.52
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 100.0
          - 100.0
  la_ittb:
    treebank: la_ittb
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 589
      words: 9231
      licence: CC BY-NC-SA 4.0
      credit: UD_Latin-ITTB of UD 2.0, by Passarotti, Marco; Zeman, Daniel; Gonzáles Saavedra, Berta
      parts:
      - dev
      sha256: ba2a0ca94ad630249b75d67f2e5c6506a834b9e6586a9e47b288b093da2ae3eb
      sources:
      - name: la/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best-nc/la_ittb
          sha256: 0000b7fa3e33e43a09ae5a30359db59f3c01d1a522cc08b9042ed27db765a8a9
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 9459
        words: 73244
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 30c866b71e9a6b31cc642b7642b1460d5f974a6263de86a6b665e5bbe9d0850d
    dev_scores:
      LAS: 76.22
      UAS: 83.0
      UPOS: 95.22
      words: 1047
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 79691776
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on la_ittb with spelling noise: 500 steps at size 24'
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 94.58
          - 94.58
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 100.0
          - 100.0
  la_ittb.current:
    treebank: la_ittb
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1320
      words: 21371
      licence: CC BY-NC-SA 3.0
      credit: UD_Latin-ITTB of UD 2.16, by Passarotti, Marco; Testori, Marinella; Zeman, Daniel; González Saavedra,
        Berta; Cecchini, Flavio Massimiliano
      parts:
      - dev
      sha256: 0bf16ac0d15c5aaea4b3b0f2b9a32b7b9eb9cfcc8bac142dd18507d42abfd80c
    dev_scores:
      LAS: 78.64
      UAS: 83.83
      UPOS: 97.21
      words: 2505
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 79691776
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on la_ittb.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 92.01
          - 96.23
          contractions:
          - 0.0
          - 0.0
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 100.0
          - 100.0
          exceptions.json:
          - 100.0
          - 100.0
  la:
    treebank: la
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 1183
      words: 16191
      licence: CC BY-NC-SA 2.5
      credit: UD_Latin-Perseus of UD 2.0, by Celano, Giuseppe G. A.; Zeman, Daniel
      parts:
      - train
      sha256: 0fcdc595926dc8e1a626c7424739279385404ad3b1c3b4ea3a5f5d43a49892b9
    dev_scores:
      LAS: 66.07
      UAS: 74.69
      UPOS: 92.58
      words: 1833
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 79691776
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on la with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 98.89
          - 99.26
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.84
          - 99.84
  la_perseus.current:
    treebank: la_perseus
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1181
      words: 16226
      licence: CC BY-NC-SA 2.5
      credit: UD_Latin-Perseus of UD 2.18, by Celano, Giuseppe G. A.; Zeman, Daniel; Gamba, Federica
      parts:
      - train
      sha256: 57efb883e0dae6a820450c167254a5a785d7c3a064c0433017114c00e97b3ba9
    dev_scores:
      LAS: 71.11
      UAS: 78.22
      UPOS: 93.88
      words: 1814
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 79691776
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on la_perseus.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - contractions
        dev_f1_without_and_with:
          sentences:
          - 99.26
          - 99.26
          contractions:
          - 93.02
          - 95.45
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 99.75
          - 99.75
          exceptions.json:
          - 100.0
          - 100.0
  la_udante.current:
    treebank: la_udante
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1201
      words: 39054
      licence: CC BY-NC-SA 3.0
      credit: UD_Latin-UDante of UD 2.16, by Cecchini, Flavio Massimiliano; Moretti, Giovanni; Passarotti, Marco;
        Sprugnoli, Rachele; Corbetta, Daniela; Favero, Federica; Gamba, Federica; de Laurentiis, Martina; Pedonese,
        Giulia; Peverelli, Andrea; Vagnoni, Elena; Tavoni, Mirko
      parts:
      - dev
      - train
      sha256: a98409d8c8febe6eedf49cd937f8b234b88ab1053966f9afc782c0071dff0391
    dev_scores:
      LAS: 75.91
      UAS: 81.44
      UPOS: 96.52
      words: 3018
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 79691776
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on la_udante.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 99.5
          - 99.5
          contractions:
          - 66.67
          - 66.67
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 99.85
          - 99.9
          exceptions.json:
          - 99.95
          - 99.95
  cu:
    treebank: cu
    conventions: '2017'
    scripts:
    - Cyrillic
    training_data:
      sentences: 4588
      words: 43028
      licence: CC BY-NC-SA 3.0
      credit: UD_Old_Church_Slavonic-PROIEL of UD 2.0, by Haug, Dag
      parts:
      - dev
      - train
      sha256: 79d1536ffa86e39dcab40eec7e76921be6e83f43ccde2e24fdd6df4de176884c
    dev_scores:
      LAS: 83.3
      UAS: 87.47
      UPOS: 96.5
      words: 3000
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 79691776
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on cu with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 58.58
          - 74.49
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 100.0
          - 100.0
  cu_proiel.current:
    treebank: cu_proiel
    conventions: current
    scripts:
    - Cyrillic
    training_data:
      sentences: 5082
      words: 46722
      licence: CC BY-NC-SA 4.0
      credit: UD_Old_Church_Slavonic-PROIEL of UD 2023-04-14/2.17, by Haug, Dag
      parts:
      - dev
      - train
      sha256: 94a25b8aa530067e4af9f459ae57210f5bdda245057097dc3b258e2f9e041262
    dev_scores:
      LAS: 79.85
      UAS: 85.17
      UPOS: 95.94
      words: 3007
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 79691776
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on cu_proiel.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 61.71
          - 76.56
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 100.0
          - 100.0
  got:
    treebank: got
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 4097
      words: 42041
      licence: CC BY-NC-SA 3.0
      credit: UD_Gothic-PROIEL of UD 2.0, by Haug, Dag
      parts:
      - dev
      - train
      sha256: 11960604e680ea2887292dd39e9181ce1b7675090ca36608e7a047a1e1a27249
    dev_scores:
      LAS: 72.72
      UAS: 78.66
      UPOS: 94.88
      words: 3009
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 79691776
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on got with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 43.65
          - 64.81
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 100.0
          - 100.0
  got_proiel.current:
    treebank: got_proiel
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 3986
      words: 41609
      licence: CC BY-NC-SA 3.0
      credit: UD_Gothic-PROIEL of UD 2.16, by Haug, Dag
      parts:
      - dev
      - train
      sha256: 382987e3c12cc038977828a7902afd71cb96fc7fc66f56a1aef537ff791d0e34
    dev_scores:
      LAS: 75.29
      UAS: 81.52
      UPOS: 95.16
      words: 3019
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 79691776
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on got_proiel.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 39.05
          - 64.9
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.95
          - 99.95
  xcl_caval.current:
    treebank: xcl_caval
    conventions: current
    scripts:
    - Armenian
    training_data:
      sentences: 1235
      words: 26688
      licence: CC BY-NC-SA 4.0
      credit: UD_Classical_Armenian-CAVaL of UD 2024-04-22/2.16, by Kocharov, Petr; Kharatyan, Lilit
      parts:
      - dev
      - train
      sha256: 6ee729b1b09775820457f0cdb580130418cce7440783c100cfece42696d6bdf6
    dev_scores:
      LAS: 77.53
      UAS: 82.17
      UPOS: 95.32
      words: 2990
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 79691776
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on xcl_caval.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 86.49
          - 87.55
          contractions:
          - 93.33
          - 93.33
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 97.0
          - 97.35
settings:
  preset: default
  epochs: 9
  kept_epoch: 9
  word_dropout: 0.5
  input_dropout: 0.07
  tag_noise: 0.3
  column_dropout: 0.2
  tag_dropout: 0.7
  spelling_noise: 0.1
  letter_dropout: 0.01
  sentence_letter_dropout: 0.05
  min_count: 2
  max_vocabulary: 22000
  max_words: 6000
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
  dropout: 0.16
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
  cu.classes.npz: d726ab83e1928b8ed6bf0946c2bd7a03953c3d5ceeedc550b62c2e20ea6e2913
  cu.confidence.json: 5bde1ff70ceb8de4640e4d452b74348a0bb5ad69f1662d94a85437ef4c58a0fa
  cu.exceptions.json: 964cc65f283bc6afd04967ef9728601e25ed3a2d39ff1784af4666dac31390e5
  cu.labels.json.xz: 2fe4fc04069dbc2685aee227eb5b7772b67ef6a7fe43b6207084a186884e1a11
  cu.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  cu.refiner.json.xz: 496b65185d4e88651f1fcc0e02b397f2df86cb0b4e243ba687c3512ea959d437
  cu.spacing.json: 43f93fedd4e249f0dd56efe224c98018dc00ab3fe7b1a504537415ed29de01c3
  cu.tags.json.xz: 7caad58746251cf3d615773e29d5a2152bf9fc0cd1cb02e837a79acb8316d84a
  cu.treebank.npz: 31b7d0a35d8fb7e2eceac903826cdb4cacc3d53f5148c9cd6d6c0809908ae524
  cu.udpipe.model: a9d4c9f7cda331c5a1fdae0c42314a904c9142a1d8d6be10bb430cde5d9b608f
  cu_proiel.current.classes.npz: 5d31029ec1a105259c376227cbe706600678e9d13a0f9477bc61368a843e702e
  cu_proiel.current.confidence.json: 1cb5cb73280fe30e9f1e5e7dd495c78bc4988f57d54384592d847798526f29a7
  cu_proiel.current.exceptions.json: ea207e31347b20343cb80ddbab8bc851e775439d904bb2eb17578a1c7a024f67
  cu_proiel.current.labels.json.xz: 553d2a08863e59470009d9803e5724b90b90c10e373659cb00d930ac601c33c0
  cu_proiel.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  cu_proiel.current.refiner.json.xz: 37b576942a12844709f884a732bc0e034dbe96b6f4c796e98307c81be8116f95
  cu_proiel.current.spacing.json: 43f93fedd4e249f0dd56efe224c98018dc00ab3fe7b1a504537415ed29de01c3
  cu_proiel.current.tags.json.xz: 986546c327a0e73872559fdad9d72d21d2f48285bcded97d6f919d813cfce955
  cu_proiel.current.treebank.npz: 97533786b66340a32d45562ddf8db580f7dac54fed2f38815981d7ce59c958d5
  cu_proiel.current.udpipe.model: e160bd70e36b8bf18f7129e80363da20f231d5767a24c2f1b3a1b1476e771bd9
  encoder.npz: 8ecb7db38d8ffd349a17c07d096a292555f719baad481c0b7925ac384b481b83
  got.classes.npz: 0d8ca33d81bfb5c610c1400931f064044e37dceb85a9e07cc3d117fad1f3a902
  got.confidence.json: 9025bd7bef63de03e299b5334a5baae9d305fb2eb010d09568d27cf3799e1ee4
  got.exceptions.json: 3af5f50135893a6603671bb74b41d874c6f2a5efbff8d1a875d8458560f4bfbc
  got.labels.json.xz: 34869c3dc51452aaf12a7fba9bb328183bb58889434a41076b00069aa9b2b2d5
  got.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  got.refiner.json.xz: 44f576af72f45b41e0480eb64b01d3e6f95ea041085055b5dee77d0ff70d8ad1
  got.spacing.json: 43f93fedd4e249f0dd56efe224c98018dc00ab3fe7b1a504537415ed29de01c3
  got.tags.json.xz: 31142f9e7709082afc85dccf611c6d257cf5e3bdfe3b4b60ad3dfb001311b36d
  got.treebank.npz: 04d01ead6d16d3d47472cf4c93b996a21298a3d575ede27a5167aee2d040b2d8
  got.udpipe.model: 40fb4139fbd0d94972177a416aa85de9d4524a71db489b5e2cb8be3b28bd596f
  got_proiel.current.classes.npz: 20cd7e30c55d0b0bdae8c964c8f324ce9b3b41824e6e9544eccd40f9a5057755
  got_proiel.current.confidence.json: f3de921128b7a5ab62eb31c5e3c7f40bedacf50ed27d6b3954eb28e7e682889b
  got_proiel.current.exceptions.json: 3af5f50135893a6603671bb74b41d874c6f2a5efbff8d1a875d8458560f4bfbc
  got_proiel.current.labels.json.xz: 4013ff4d8d67bce75163d86df8a40fca9d0c7fd32f2c64f179b1034a77f69c49
  got_proiel.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  got_proiel.current.refiner.json.xz: c74d822127dd33db890a4bfd8a57a2ef24af759ce3591c0cec636f37ae609e66
  got_proiel.current.spacing.json: 43f93fedd4e249f0dd56efe224c98018dc00ab3fe7b1a504537415ed29de01c3
  got_proiel.current.tags.json.xz: 8c5411119ff990d9e69a209d9c84b594b3744e0c8155885338cdd39e58a2f755
  got_proiel.current.treebank.npz: dda0e3be37f8f356b0c809d47ffc63fe71476069bd167712c8b8f0af6c75156d
  got_proiel.current.udpipe.model: 8d3bc47eeadfdd9cfe3d839c267e7baa05638d8030a7653c37eccb88c648acbd
  la.classes.npz: 0e7eacc801c527ed73374a39d353ec36e2f99f1fcf2d83141613965f13677438
  la.confidence.json: b5a00e79790da660aad33fd3dc200f8510483343c8d716d60d8d4adede3d1ae9
  la.exceptions.json: 0afe74a7d08fc5c5558457effacaff5d1ea6474bdb8a3b0a566ae93aeff58987
  la.labels.json.xz: 106c30ee90334599037edbdeec819ce38b6fe858f500f4f30aca74ac7e2a32fe
  la.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  la.refiner.json.xz: 9e3c2afafd1ed2f16a213abb2c180065486112cf1177554cd8b51cd914703a38
  la.tags.json.xz: b740df790e2fce9326f98e6e2aeb301e9e1e6acef9d4b3508c49c32fb63dc1bb
  la.treebank.npz: c9674f44441d5d220fa87a00f0020c2b1f4735e779a78e6d37fc371fac463202
  la.udpipe.model: 8072c3a0a0e6fa93757a5e6902a3fff2c5fb1c0d14fe20ddef1810bb5f9125e0
  la_ittb.classes.npz: 6bab73b3078317ee58f6dc42060e01c9345cd6f35f440acf42c7fe90b0261f50
  la_ittb.confidence.json: 01a5ead60869a6ba78cfb1b9254ad54168ef885ac1eca2baac8d835c1dd866af
  la_ittb.current.classes.npz: 65feffe5b4ced5f7fd4b2436e8008a3aa18a1f38c01ecc524d65f09892bf4118
  la_ittb.current.confidence.json: ea939bd1675a30ad4b8ba834f7a2e9643a948b0c09e9a5c54419555e5decc199
  la_ittb.current.exceptions.json: 6b903b216a290b68ce6699b7d1302169bb10be123232d222781d98335f671b6b
  la_ittb.current.labels.json.xz: 8bdca58a78d5037ad4a24f96d90474fe823a9dc0bc9cdbe5c424fc0cfff90ddd
  la_ittb.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  la_ittb.current.prefixes.json.xz: 9ad96f9c2e429a4848af55e7aee40cd049946ad1c7728b96195272efe69d1f80
  la_ittb.current.refiner.json.xz: b952b59b287422fb77e3e669b5d588f6cc21293eedab6068af4a891a090a8ce8
  la_ittb.current.tags.json.xz: 1333de940488513d6149449bf0b15be3450b732a94f61201a72593710670aa47
  la_ittb.current.treebank.npz: d1e3e673dd3806a6e7f0eaca36edca649b74d00f745197ef79f6164479428a83
  la_ittb.current.udpipe.model: 3e933d93d768041e73e6aa9ce76f113d67e25969944e944142f0864010a515f7
  la_ittb.exceptions.json: 703d4e5bf878e96018fc75390628b883d1286349c7c52c0508a22e42e11dce5a
  la_ittb.labels.json.xz: 4988016e364b8928808fee581b5ba84c089024a3ed22203b55f482b59652df1d
  la_ittb.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  la_ittb.tags.json.xz: 4986f76ec6ee023b5e577ea00ba27bd9e83af41efd892ad5fc8764ba131152a5
  la_ittb.treebank.npz: c4b7e7ef65556890636087bb3a0e72c666510e7b7b4e79a0ee7a4ac04e42fd50
  la_ittb.udpipe.model: 6867956999a7325c45a4dd03b202a94c31b91bfe95c7e72b12fa2d1ebfb6da59
  la_perseus.current.classes.npz: d0db8f9c8b13a38b67e7537c6d29650c05c0017f06a8e53c177d13d697ad37b7
  la_perseus.current.confidence.json: a5c213f30ccaa89be346d72de0df1a189263a514bddd75a609b47c3eeae43901
  la_perseus.current.exceptions.json: c6715cc0e3b7dbfc37e0563df61958f2a97a9986df3b325b79d714ea5e20fa1a
  la_perseus.current.labels.json.xz: 65985606aa67987213eae99e29ee5c34fb092c6e221a87186963fb64bd0f1ab0
  la_perseus.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  la_perseus.current.prefixes.json.xz: 4fcd45b2a53f72e15b82267b22b2ab8030275065845a506d39d5cb101f468fbb
  la_perseus.current.refiner.json.xz: 942e61daf5f359af0de583a4c2d242c4a7eec17d1b09a9336522e2839a1957d2
  la_perseus.current.tags.json.xz: 6a48feb90357b82f32470c86290b9731dacbd5f81dfdb3cd3474668536f355a8
  la_perseus.current.treebank.npz: 19f117ffabbe3e3966e5e7ec95ee343e3db7cbad5f5dc5ddaa59504ffea79fba
  la_perseus.current.udpipe.model: 789bbbeb11e282ca942c2c41c5d51c948915a5c2d28d92c7cc42404d6d48239a
  la_proiel.classes.npz: 841074b67c39d1f9ed325d577ec98f99d59a765fa47f58411472ce608de80037
  la_proiel.confidence.json: a8d1e0d9695df5a9aba6340a672255d751a4c5291ed41d7d04795ccd29dee893
  la_proiel.current.classes.npz: 36872937b1bc9ea9ea31b1367bb099c3386420d08013c8524630c570b33ba5d7
  la_proiel.current.confidence.json: 21aa3067d413ca8d8ebb0b38d755f8ef5064f2335328a79058b27be8890f79c6
  la_proiel.current.exceptions.json: 3dc468b3db87786189fc9e3fbc2840ab4f6aeef87cd5a65a58511d47befb0058
  la_proiel.current.labels.json.xz: 673c7edde810fe817e33e9a77772e6bb54cceb7d4a34152995b181bdf313d2a9
  la_proiel.current.marks.json: d520cea442abe519d2a04654dbdc8754fb4a3870dff21cd488dd13550a8679c4
  la_proiel.current.refiner.json.xz: 79868a7a0777cf4171703bce4e88ca29273014af963a8623b1a96e1b2e8bade7
  la_proiel.current.spacing.json: 9556ad9525515f795169112daf3c798fdcf3fc38319a25a812386912233e0ab0
  la_proiel.current.tags.json.xz: 655481d2e74fcb07a0eaa0a1e8022f6c327b9d954c4458132b17543872bfbae3
  la_proiel.current.treebank.npz: 5fdfa65e966aac8b363767da63693fb8f14442988cf37443f9e65b2826fd68c5
  la_proiel.current.udpipe.model: 00ac47230c9a7a6b31959be329077da318b1f8097812cb1acbd8acc4a4d1ffd8
  la_proiel.exceptions.json: 728806a479f693a92efd924e5a0174d018ec19a7dbd172959fa3a09d80a23cbd
  la_proiel.labels.json.xz: d1a590836beedf079bb3ac0e4dc70731074c8e4ea7c5b144b3e06a71069bcbf0
  la_proiel.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  la_proiel.refiner.json.xz: ce4ce0217fa7a004a13b3bffb415250cd257e73e7ae3d65175044570ff4ce3b3
  la_proiel.spacing.json: 5ca791bc73032988cb87d5b75414d348ae912e688b91e8f683b4c3e99de4807d
  la_proiel.tags.json.xz: 67183b6be23e271b18f5b40b16007019b47a8ecd2bc79b9dd2c64eef3029afef
  la_proiel.treebank.npz: 4aa946e6649826511d72917a7b4251236f6352ce207fab26ee9fbae28e43f023
  la_proiel.udpipe.model: 77e02de009b296fcf4693c45d2510a80bc2033b4277341333a78d94d4aef7aaa
  la_udante.current.classes.npz: a5689e599ce3a5d644f16c845419662ed9c02b82238b76c3039788f1be8861c7
  la_udante.current.confidence.json: 705cb8a078f262f1bd71b93919e7c53b76872541356bc7f35385578a7be536a9
  la_udante.current.exceptions.json: e6f931b655c28eb242ec98351aec32d4bdcee68b264644dbca69c448cd95ab8d
  la_udante.current.labels.json.xz: b22fe45bee3736af84e3e709097756e7cd9e6bec50a600175eb0599c76566e1c
  la_udante.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  la_udante.current.prefixes.json.xz: 87b9d66ecc1244ca836d12b1a53c880c091be3278d00f3365d2cd8cb85438d66
  la_udante.current.tags.json.xz: 41ac21e924f95ded6ad7f994c16701aa88fa2426d2d69d9e814c8448e2401b19
  la_udante.current.treebank.npz: 44ab5afe17647f3d26bb151dda08789c652553cf44ad2b0f3d2e71fc92ec67f0
  la_udante.current.udpipe.model: 9eb602ac392a33cc50ec541a7d4932e61f465c0437e6bd9999067100cf97e460
  lexicon.json.xz: 8298696d23d1d961a54f81e6ecbe42febf2e6d9753a2942714a650be34dbdb9e
  perceptrons.npz: 12a08af59db854640bfcfdc461ea8581d1563d3cecb3998545d9103c35002e2d
  refiner.npz: 6dc51b8205b1d562a2b0f0c6ec83fa1dbd2573122ec84f542edabe1b0708a1b0
  seen.bin: dd1d2054a92702fcdc6eee2680f2ff5c3516c953b5471a5af093d9e73aab322d
  tagger.npz: cf94b172bb061a495d80e23442e1bbf35d4c5e9cd7628b0d1b1cee74ba6fc346
  xcl_caval.current.classes.npz: 8901cfc50b38b988360b84b870ad17e15583e3a443c08c95fa19285edd37fc62
  xcl_caval.current.confidence.json: 3193482050d85967c1560336c59e1527cf34de855a261e558de5b05baeb2585b
  xcl_caval.current.exceptions.json: 008fac7d00ea7fb26e885639f4908eea283fad9a78c87e6074080cd8911e56b8
  xcl_caval.current.labels.json.xz: 2c3493a2deb1d2ec472afe6dbb4d83f540b2f9466eaa0e4044dc9d466032b861
  xcl_caval.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  xcl_caval.current.refiner.json.xz: ac929cdb31ac858c246d377a81c56855cdb84dcc064c0dc57c8c67c70707488a
  xcl_caval.current.tags.json.xz: e91265f7567bdf43365ce5894aeb42fb01b1ff872e53cd8ede0471e49aa279fd
  xcl_caval.current.treebank.npz: 879696753fd60d30195bc86d573f65a4d4ae7426509ffb4c7faf479b16ab9363
  xcl_caval.current.udpipe.model: f96af40a030d91935cff5bcdf698c2e965ae7c76cdcea89edae36b7becdba486
