format: 4
parser: covington
treebank: vi_vtb.current
tagger: own
training_data:
  sentences: 7455
  words: 138292
  licence: CC BY-SA 4.0
  credit: the makers of the treebanks that this file names
dev_scores: {}
footprint:
  psegmor: 71303168
  raw: 83886080
provenance:
  built_by: scripts/build-models --device torch-cpu vietnamese-thai
treebanks:
  vi_vtb.current:
    treebank: vi_vtb
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 2335
      words: 43078
      licence: CC BY-SA 4.0
      credit: UD_Vietnamese-VTB of UD 2.17, by Nguyễn Thị, Lương; Hà Mỹ, Linh; Lê Hồng, Phương; Nguyễn Thị Minh,
        Huyền
      parts:
      - dev
      - train
      sha256: 37fd0caa22b49ad84dde71f14f237a8ccafd1fc46b5bd09367bc1badc7f2373e
      sources:
      - name: vi/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/vi_vtb.current
          sha256: 7f48dee776a520c5ee4121e11dbe1286bb795fd5eb4412421c8997ccd41f952e
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 113
        words: 807
        weight: 1
        licence: CC0 1.0
        sha256: 5fe39b281f44400aef0dccd61d22220fc69411ae91299d8e0978841c2c13c68f
      - name: vi/global-asp
        credit: Global African Storybook Project authors and translators (named in each story)
        teacher:
          model: best/vi_vtb.current
          sha256: 7f48dee776a520c5ee4121e11dbe1286bb795fd5eb4412421c8997ccd41f952e
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 491
        words: 5961
        weight: 1
        licence: CC BY
        sha256: c4e169061127936435c8319f341edaaa0a96b80379b7dbe3d27bdb33ea4a9706
      - name: vi/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/vi_vtb.current
          sha256: 7f48dee776a520c5ee4121e11dbe1286bb795fd5eb4412421c8997ccd41f952e
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 604
        words: 14147
        weight: 1
        licence: CC BY-SA 4.0
        sha256: d60cad8471749d3decedad358aa5a6c08c877e68ad08451c6527d21aca9a199b
      - name: vi/exams-questions
        credit: EXAMS, Hardalov et al. 2020
        teacher:
          model: best/vi_vtb.current
          sha256: 7f48dee776a520c5ee4121e11dbe1286bb795fd5eb4412421c8997ccd41f952e
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 604
        words: 12239
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 855293805436e2c645fa14efe9d65ac6a12ba008e1186ecf7cad2c32fcefb25d
      - name: vi/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/vi_vtb.current
          sha256: 7f48dee776a520c5ee4121e11dbe1286bb795fd5eb4412421c8997ccd41f952e
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 604
        words: 15612
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 6560a802fea800332f39d0b707bf7cc43774b5ce912524350683f5e3f6086753
      - name: vi/xquad
        credit: XQuAD, Artetxe, Ruder and Yogatama 2020; SQuAD; Wikipedia contributors
        teacher:
          model: best/vi_vtb.current
          sha256: 7f48dee776a520c5ee4121e11dbe1286bb795fd5eb4412421c8997ccd41f952e
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 604
        words: 12233
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 694115276546f3b58601c4726082297f54679b846363aa28f3818df3e8a11758
      - name: vi/exams-wikipedia
        credit: EXAMS, Hardalov et al. 2020; Wikipedia contributors
        teacher:
          model: best/vi_vtb.current
          sha256: 7f48dee776a520c5ee4121e11dbe1286bb795fd5eb4412421c8997ccd41f952e
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 604
        words: 15999
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 86e37b511d0819d02f08278ae5207ce302d6f55ef15a03a9d67309421e7c7377
      - name: vi/wikipedia
        credit: Wikipedia contributors (dump of 2023)
        teacher:
          model: best/vi_vtb.current
          sha256: 7f48dee776a520c5ee4121e11dbe1286bb795fd5eb4412421c8997ccd41f952e
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 604
        words: 15819
        weight: 1
        licence: CC BY-SA 3.0
        sha256: 7c3e7d5dca8f31d4a09cc605833096223a989938cafdbd554dd7425c5a22aca4
      - name: vi/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/vi_vtb.current
          sha256: 7f48dee776a520c5ee4121e11dbe1286bb795fd5eb4412421c8997ccd41f952e
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 604
        words: 5301
        weight: 1
        licence: CC BY 2.0 FR
        sha256: e956bbc5bc163dbc8113d8fc95f91478b73943e7e86a0b29641ca5cf3ce1da6d
    dev_scores:
      LAS: 71.22
      UAS: 78.55
      UPOS: 88.84
      words: 3012
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 71303168
      raw: 83886080
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on vi_vtb.current with spelling noise: 500 steps at size 64'
      second_stage:
        parts:
        - words
        dev_f1_without_and_with:
          words:
          - 84.58
          - 91.29
          sentences:
          - 97.81
          - 97.81
  vi:
    treebank: vi
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 1988
      words: 28700
      licence: CC BY-SA 4.0
      credit: UD_Vietnamese-VTB of UD 2.0, by Nguyễn Thị, Lương; Hà Mỹ, Linh; Lê Hồng, Phương; Nguyễn Thị Minh,
        Huyền
      parts:
      - dev
      - train
      sha256: 279ec50e6f36d3fe0def8c7b150da5543ceee3fc6dd7cf7fc5e7d8c8d1df8acd
      sources:
      - name: vi/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/vi
          sha256: 4dbfa275a0378c9fe2eb65bebe5fe9c841c0f37b4f46cfb084509a02918781dd
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 72
        words: 516
        weight: 1
        licence: CC0 1.0
        sha256: 0d779e4fd359f2e7ac18b1bd7290ecd5a5b12911e874a34b7c841d2e460b6274
      - name: vi/global-asp
        credit: Global African Storybook Project authors and translators (named in each story)
        teacher:
          model: best/vi
          sha256: 4dbfa275a0378c9fe2eb65bebe5fe9c841c0f37b4f46cfb084509a02918781dd
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 313
        words: 3628
        weight: 1
        licence: CC BY
        sha256: ee47d852763f41a24a8a9200156656bf6be5ed9587a1e38922b9623a377063a5
      - name: vi/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/vi
          sha256: 4dbfa275a0378c9fe2eb65bebe5fe9c841c0f37b4f46cfb084509a02918781dd
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 385
        words: 8809
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 21f8b16d51a646af75ea8e7a27b40608346004cf7452cb79108a66035994499d
      - name: vi/exams-questions
        credit: EXAMS, Hardalov et al. 2020
        teacher:
          model: best/vi
          sha256: 4dbfa275a0378c9fe2eb65bebe5fe9c841c0f37b4f46cfb084509a02918781dd
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 385
        words: 7841
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 75c455cd28f3993204adc0922b7802828b4875143b109a74d373a6a317c2d224
      - name: vi/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/vi
          sha256: 4dbfa275a0378c9fe2eb65bebe5fe9c841c0f37b4f46cfb084509a02918781dd
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 385
        words: 9901
        weight: 1
        licence: CC BY-SA 4.0
        sha256: cbcf5b7242536f0529672fd824c0becbca8383b3755da338ab8491d5269e7249
      - name: vi/xquad
        credit: XQuAD, Artetxe, Ruder and Yogatama 2020; SQuAD; Wikipedia contributors
        teacher:
          model: best/vi
          sha256: 4dbfa275a0378c9fe2eb65bebe5fe9c841c0f37b4f46cfb084509a02918781dd
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 385
        words: 7627
        weight: 1
        licence: CC BY-SA 4.0
        sha256: f16618800d9dfae97e8498bde17d997e8c353981566abcf91eb5b339d7da16b8
      - name: vi/exams-wikipedia
        credit: EXAMS, Hardalov et al. 2020; Wikipedia contributors
        teacher:
          model: best/vi
          sha256: 4dbfa275a0378c9fe2eb65bebe5fe9c841c0f37b4f46cfb084509a02918781dd
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 385
        words: 9222
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 0de05b4e1abb8f89dd536c3535f5204c0b1476e6fa9587ce51f3e51ad1becbec
      - name: vi/wikipedia
        credit: Wikipedia contributors (dump of 2023)
        teacher:
          model: best/vi
          sha256: 4dbfa275a0378c9fe2eb65bebe5fe9c841c0f37b4f46cfb084509a02918781dd
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 385
        words: 10257
        weight: 1
        licence: CC BY-SA 3.0
        sha256: 112493bbd7a58520f2638519a9a061a7d17c305c187ff47bac3e5baaf42cd17e
      - name: vi/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/vi
          sha256: 4dbfa275a0378c9fe2eb65bebe5fe9c841c0f37b4f46cfb084509a02918781dd
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 385
        words: 3301
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 6ecebd84acbed3fd659f328c8853f8f90f690934cc10f5a937f6e6c9cf031c98
    dev_scores:
      LAS: 67.28
      UAS: 74.1
      UPOS: 92.38
      words: 3004
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 71303168
      raw: 83886080
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on vi with spelling noise: 500 steps at size 64'
      second_stage:
        parts:
        - words
        - sentences
        dev_f1_without_and_with:
          words:
          - 85.76
          - 93.48
          sentences:
          - 99.49
          - 99.75
  th_tud.current:
    treebank: th_tud
    conventions: current
    scripts:
    - Thai
    training_data:
      sentences: 3132
      words: 66514
      licence: CC BY-SA 4.0
      credit: UD_Thai-TUD of UD 2.17, by Sriwirote, Panyut; Leong, Wei Qi; Polpanumas, Charin; Thanyawong, Santhawat;
        Tjhi, William Chandra; Aroonmanakun, Wirote; Rutherford, Attapol T.; Jiamsundutsadee, Ratanon; Maitreenukul,
        Punyanuch
      parts:
      - dev
      - train
      sha256: 798523fae168675982261b4e71a1d333a1bfd3aeb8c278419f09028d28565917
      word_list:
        name: PyThaiNLP
        licence: CC0
        credit: the PyThaiNLP project
        words: 62106
        sha256: c0512e29c07e7aa1eff9fd5ca46a7c735e3530dc689d996cc5c50a0777fa8174
      sources:
      - name: th/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/th_tud.current
          sha256: 34b40ce6928e790a60b60e83a225458ff3447058779715f41149917f0fb715fa
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 826
        words: 6249
        weight: 1
        licence: CC BY 2.0 FR
        sha256: b624da74564498d28562ef54a3d01baf27857f0c346d3a2b43518498cf4be861
      - name: th/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/th_tud.current
          sha256: 34b40ce6928e790a60b60e83a225458ff3447058779715f41149917f0fb715fa
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1004
        words: 30929
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 9465a845f68549e85a4bccd758d03d978a97690e87e879257fcb6ae8e0150851
      - name: th/xquad
        credit: XQuAD, Artetxe, Ruder and Yogatama 2020; SQuAD; Wikipedia contributors
        teacher:
          model: best/th_tud.current
          sha256: 34b40ce6928e790a60b60e83a225458ff3447058779715f41149917f0fb715fa
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1132
        words: 15299
        weight: 1
        licence: CC BY-SA 4.0
        sha256: afb1aa78d51f386ae1aedf473ebc861e1d2fbc06693ba39039149e77ba438cb7
      - name: th/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/th_tud.current
          sha256: 34b40ce6928e790a60b60e83a225458ff3447058779715f41149917f0fb715fa
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1318
        words: 39066
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 0f9026b6ad904a88c707e57b3b18ec91758c46c3400da6bf102b19574750d3ea
      - name: th/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/th_tud.current
          sha256: 34b40ce6928e790a60b60e83a225458ff3447058779715f41149917f0fb715fa
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1318
        words: 11183
        weight: 1
        licence: CC0 1.0
        sha256: 286eb4f97d332892fd8eb6ff73a308a34642a63de3ca634067951b82f58aad64
    dev_scores:
      LAS: 67.57
      UAS: 79.69
      UPOS: 87.75
      words: 3003
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 71303168
      raw: 83886080
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on th_tud.current with spelling noise: 500 steps at size 64'
      second_stage:
        parts:
        - words
        dev_f1_without_and_with:
          words:
          - 83.56
          - 88.47
          sentences:
          - 34.12
          - 34.12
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
  max_vocabulary: 10000
  max_words: 8000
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
  encoder.npz: cb9e2573bedc6a79f60ffa0fd933aa65442a021ad18f34a30dfd45f19e1ce013
  lexicon.json.xz: 588eaba14140b177835abf3e7442ef93c095f1a1db45f1c80426a3f0252cf2c5
  perceptrons.npz: 880ad8b3f79a124f623e2ab6b00b833cb5284468d8acc75d7c96494cb8eeb455
  refiner.npz: 3067f895ff8acd67f1f17ea096d6795c0669d788e236f59323317c28e2b494b1
  seen.bin: fb07c81daf3bf38f2bb9265cb1b4b5fc5d7faaeada420ebf62f07032cf979216
  tagger.npz: aadf81767b7bed99221b508da286033da00f96f93b96101c9036af43dbd4f5a8
  th_tud.current.classes.npz: 7b38cc2a9ed19d3cf4fa680f0df639f129b273f11dba339bd16406b3605186d7
  th_tud.current.confidence.json: 848ac36737445be3103c51a250a73f17b9ebfc7acff0a107f589d123b546525d
  th_tud.current.labels.json.xz: 83f2823a23cc4a60d53e573558b222ff22bd61fe378056cdd9ac101404846675
  th_tud.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  th_tud.current.refiner.json.xz: ba3331c7fd7f4ac847672caaa5064ea286e1541a63f88f284c2c25a7d56851ea
  th_tud.current.tags.json.xz: b660f643cab5739e215149aeb6fe29cf542728e1b1fe4556485a2c1730c8361e
  th_tud.current.treebank.npz: 1d723f082f69a2f05539fd394f6c76b07474f5803949a6ddbddc1884064aa818
  th_tud.current.udpipe.model: 8f6115c8b71539c369ec987eba7b33eb1a70179b4cc2b0b9be1bf660414f0cae
  th_tud.current.words.npz: c0512e29c07e7aa1eff9fd5ca46a7c735e3530dc689d996cc5c50a0777fa8174
  vi.classes.npz: f1da7a0c0ed5559b9b20d401f8ae1d612ab29ab2e51ab550aa90aadb2c2d5dcb
  vi.confidence.json: 5a4157e52a192b62da0483771e57fa69026bc95510311f1b4db3e049f4b1513c
  vi.labels.json.xz: a9594b99a4de5cc1eb36e839dcbb3d63a027108a0ea55b7ad78a00008bfcc889
  vi.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  vi.refiner.json.xz: 7eef99ec53155c4996bfa9c3e3ce7521667aed7fb1721147f02de85c69808663
  vi.tags.json.xz: da45df71733eb48e17995cd8fd7f9be0f24a7168c56f3537b18045cedff44c74
  vi.treebank.npz: cece6e1e39e734bb007fc928a79e08219c996943003b5476698950ab10982268
  vi.udpipe.model: c9bdf6d77c29457421f03affdc0c613c3b95bd28f9e06b3475b4dcedf3e754c9
  vi_vtb.current.classes.npz: 268d1d98fec2b3ff10a050bf82200c7cc841f608b4ffe115ce4d8061da30092c
  vi_vtb.current.confidence.json: 2b909db304576eac93574850390b6744897c2ad5da3cca89d41d813f342421f4
  vi_vtb.current.labels.json.xz: 12ce25eb6486ed1041ca5908b9851b34f9693428b97ca927b194a0d0d9f696f4
  vi_vtb.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  vi_vtb.current.refiner.json.xz: 21d2d042bc73c588b4baccc124a608130c7f249975de1d94b94c6d4a4273b758
  vi_vtb.current.spacing.json: 209f0729271d77e2638df7b2bdca1946173a0f1a8dfcc0938d9b2ba7c6294e24
  vi_vtb.current.tags.json.xz: 4e98b554f1a0b530a5be2cf643a6cfbcd398dbf41ef47a9541594127ffc23883
  vi_vtb.current.treebank.npz: 28e132fa51ad43d8ad36607622729d76b3ba3ef60f896ffd09df9fc4c22d24ef
  vi_vtb.current.udpipe.model: 9420c3a83c84e44a0be66a9addcc52ed65a048477f0a31a954070ac7b342ca92
