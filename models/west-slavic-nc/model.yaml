format: 4
parser: covington
treebank: pl_pdb.current
tagger: own
training_data:
  sentences: 10077
  words: 139352
  licence: CC BY-NC-SA 4.0
  credit: the makers of the treebanks that this file names
dev_scores: {}
footprint:
  psegmor: 75497472
  raw: 80740352
provenance:
  built_by: scripts/build-models --device torch-cpu west-slavic-nc
treebanks:
  pl_pdb.current:
    treebank: pl_pdb
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1808
      words: 29746
      licence: CC BY-NC-SA 4.0
      credit: UD_Polish-PDB of UD 2.18, by Wróblewska, Alina; Zeman, Daniel; Mašek, Jan; Rosa, Rudolf
      parts:
      - dev
      sha256: d0713ca13327eea9ee78e94967a26885dfdc579d6df50e57d328e8e1ba378f01
      dictionary:
        name: Morfeusz's dictionaries
        licence: BSD-2-Clause
        credit: 'Morfeusz''s dictionaries (BSD-2-Clause): Zygmunt Saloni, Marcin Woliński and others, through spacy-lookups-data'
      sources:
      - name: pl/global-asp
        credit: Global African Storybook Project authors and translators (named in each story)
        teacher:
          model: best-nc/pl_pdb.current
          sha256: 9617dea5d23f9bd45a98d046f6f4cc2a76209bcb2bc5010ec7e98f7c0adc28eb
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 733
        words: 8045
        weight: 1
        licence: CC BY
        sha256: 21744085ef77e968d10d5ab9c3df045d1c4cd1086590f6dcfeade1af13f7026d
      - name: pl/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best-nc/pl_pdb.current
          sha256: 9617dea5d23f9bd45a98d046f6f4cc2a76209bcb2bc5010ec7e98f7c0adc28eb
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 15106
        words: 139277
        weight: 1
        licence: CC0 1.0
        sha256: c3d5338c4c8eacb8378ae74f08af4f19ea1758645ed4bc7410040aae354ba696
      - name: pl/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best-nc/pl_pdb.current
          sha256: 9617dea5d23f9bd45a98d046f6f4cc2a76209bcb2bc5010ec7e98f7c0adc28eb
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 15106
        words: 103237
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 382f6ef80dc69152c7332260e2afdbce4374290f8abfe6d341a2a1eaa274ec33
    dev_scores:
      LAS: 81.2
      UAS: 86.09
      UPOS: 96.44
      words: 3005
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 75497472
      raw: 80740352
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on pl_pdb.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 94.79
          - 94.79
          contractions:
          - 93.02
          - 93.02
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 99.7
          - 99.7
          exceptions.json:
          - 99.83
          - 99.83
  cs_fictree.current:
    treebank: cs_fictree
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1177
      words: 14940
      licence: CC BY-NC-SA 4.0
      credit: UD_Czech-FicTree of UD 2.17, by Jelínek, Tomáš; Zeman, Daniel
      parts:
      - dev
      sha256: 0b288c8877267749ddecaa4ffcfd57eb86bcbe8b62a3661254259dae58a457f1
      dictionary:
        name: ablaut
        licence: MIT
        credit: 'ablaut (MIT): copyright 2026 v4nn4'
    dev_scores:
      LAS: 86.96
      UAS: 90.56
      UPOS: 97.6
      words: 1664
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 75497472
      raw: 80740352
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on cs_fictree.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - contractions
        dev_f1_without_and_with:
          sentences:
          - 98.1
          - 98.1
          contractions:
          - 96.97
          - 100.0
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 100.0
          - 100.0
  cs_pdtc.current:
    treebank: cs_pdtc
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 2063
      words: 23714
      licence: CC BY-NC-SA 4.0
      credit: UD_Czech-PDTC of UD 2.16, by Zeman, Daniel; Hajič, Jan; Bémová, Alevtina; Buráňová, Eva; Hajičová,
        Eva; Havelka, Jiří; Hlaváčová, Jaroslava; Kárník, Jiří; Kolářová, Veronika; Kučová, Lucie; Lopatková, Markéta;
        Mikulová, Marie; Mírovský, Jiří; Nedoluzhko, Anna; Novák, Michal; Pajas, Petr; Panevová, Jarmila; Sgall,
        Petr; Straka, Milan; Ševčíková, Magda; Štěpánek, Jan; Štěpánková, Barbora; Urešová, Zdeňka; Vidová Hladká,
        Barbora; Žabokrtský, Zdeněk
      parts:
      - train
      sha256: fb2d06de382bfa19dbaa06b61828e461684713d4d0b14b4ed825d8a28d0a3e75
      dictionary:
        name: ablaut
        licence: MIT
        credit: 'ablaut (MIT): copyright 2026 v4nn4'
      sources:
      - name: cs/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best-nc/cs_pdtc.current
          sha256: 7302586433cf8cd430827a8b1b5fd2d2898c9d62ee5cae35ed1916d0602291e3
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 2255
        words: 18065
        weight: 1
        licence: CC0 1.0
        sha256: 6c098800e63e760b396de06e7c7372cbe792d9b6815c96cdb9ad0a1f568be0b2
      - name: cs/eltec
        credit: ELTeC-cze, COST Action Distant Reading (CA16204)
        teacher:
          model: best-nc/cs_pdtc.current
          sha256: 7302586433cf8cd430827a8b1b5fd2d2898c9d62ee5cae35ed1916d0602291e3
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 2255
        words: 40321
        weight: 1
        licence: public domain
        sha256: 5ad64f67f8d900d39b99ffa08452aa0678b285e09e8578ae703bd213ef87cdfb
      - name: cs/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best-nc/cs_pdtc.current
          sha256: 7302586433cf8cd430827a8b1b5fd2d2898c9d62ee5cae35ed1916d0602291e3
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 2255
        words: 14630
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 08c9b1436bdf12133221c3d3f03cce3a31cb4f003ff59f512cbb7e52007e4195
    dev_scores:
      LAS: 82.34
      UAS: 85.38
      UPOS: 98.07
      words: 2689
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 75497472
      raw: 80740352
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on cs_pdtc.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 98.45
          - 98.45
          contractions:
          - 100.0
          - 100.0
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 100.0
          - 100.0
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
      sha256: 81b2e46bbdd85a83d658b814e6e4234e2e3b3a0a4382b5ca951b1246f1a829c6
      dictionary:
        name: ablaut
        licence: MIT
        credit: 'ablaut (MIT): copyright 2026 v4nn4'
      sources:
      - name: sl/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best-nc/sl
          sha256: 1f26a496233baf2554af79691a8aefa10423bf548c3accf1ca5aa4c59ce48820
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 3687
        words: 26849
        weight: 1
        licence: CC0 1.0
        sha256: c23658946900d9c3f5a3f08440687e810fb869c4c64fbc5a78086328ebf4e023
      - name: sl/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best-nc/sl
          sha256: 1f26a496233baf2554af79691a8aefa10423bf548c3accf1ca5aa4c59ce48820
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 4165
        words: 25810
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 2fcfc745bb3a5d8ec7fc2210232a7fd668fc268827648d63c23602b7d9036355
      - name: sl/eltec
        credit: ELTeC-slv, COST Action Distant Reading (CA16204)
        teacher:
          model: best-nc/sl
          sha256: 1f26a496233baf2554af79691a8aefa10423bf548c3accf1ca5aa4c59ce48820
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 6745
        words: 129204
        weight: 1
        licence: public domain
        sha256: 96e23ad35409f2bb2290cb4e744daccd28a2cb0bc6eea8292235a9ea98a60851
    dev_scores:
      LAS: 83.12
      UAS: 86.94
      UPOS: 97.78
      words: 1440
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 75497472
      raw: 80740352
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on sl with spelling noise: 500 steps at size 24'
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 99.27
          - 99.27
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.69
          - 99.79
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
      sha256: edb17613c5379803f59ea1631917860b4c731071164470b0b6ba4b1a96c83a18
      dictionary:
        name: ablaut
        licence: MIT
        credit: 'ablaut (MIT): copyright 2026 v4nn4'
    dev_scores:
      LAS: 66.21
      UAS: 72.4
      UPOS: 93.39
      words: 1953
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 75497472
      raw: 80740352
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on sl_sst with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 26.67
          - 41.0
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 100.0
          - 100.0
  lv:
    treebank: lv
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 2826
      words: 41239
      licence: CC BY-NC-SA 4.0
      credit: UD_Latvian-LVTB of UD 2.0, by Pretkalniņa, Lauma; Saulīte, Baiba; Rituma, Laura; Grūzītis, Normunds
      parts:
      - dev
      - train
      sha256: f9ed8ed134a13c2f4b24fd0c5f87aa16a41d72b422528434953abeb575ccb22a
      sources:
      - name: lv/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best-nc/lv
          sha256: be2e9bfbc8c9fd90c8c6b8345702f72f2987590f8973286c01b2566dd333d4c6
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1577
        words: 9756
        weight: 1
        licence: CC BY 2.0 FR
        sha256: d56ccaf4deb065679f79ba2748a190a9120ff8556d9cd75ce7862157220baee8
      - name: lv/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best-nc/lv
          sha256: be2e9bfbc8c9fd90c8c6b8345702f72f2987590f8973286c01b2566dd333d4c6
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 6172
        words: 41845
        weight: 1
        licence: CC0 1.0
        sha256: 01184df88eb1696ae35e1998b08581e6d74fc7324fba9f22f858e5eb06c4e18d
    dev_scores:
      LAS: 72.59
      UAS: 77.11
      UPOS: 95.16
      words: 3014
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 75497472
      raw: 80740352
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on lv with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 99.07
          - 99.69
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 97.89
          - 98.23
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
  cs_fictree.current.classes.npz: 81274091877bb4eb7c46781666c860f6ab10cea6225f65c2c56bdf774ffb08a4
  cs_fictree.current.confidence.json: 736e5ad23a82050f76f5f76067f87653d00c6332901f79a2ff5adb04cdb010ce
  cs_fictree.current.dictionary.json.xz: 7e220acd35ab2ea90423e4d0595b32d785a273f47dc9f257ad371d630aeecfca
  cs_fictree.current.exceptions.json: 737c2a482c0fc4eae6924a4e5bad66734c95a213a333520000b43ea4d0a54cab
  cs_fictree.current.labels.json.xz: a4007c854b073b3c58f91b2bcbbd2fb1d42910f7d2a475c7dec4340972a0bbfb
  cs_fictree.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  cs_fictree.current.refiner.json.xz: e469cbb349e31d223c08b7be129d494c5b347e9232c3223682fa44836d77c7c3
  cs_fictree.current.tags.json.xz: 1056541b0a438009241cf38de4a155ac59e72bb0e9392081a6f55c77e5b737e5
  cs_fictree.current.treebank.npz: e3b07c8c93050b011e5c789273b48ccaec68ebf2cbe7c048e1501224a631daf1
  cs_fictree.current.udpipe.model: cd9901a8ca1fd059fca5c635905e3ffee5fcc91935799f87a4563fd3bfdfd80b
  cs_pdtc.current.classes.npz: e76abb63324063fd668d12339900d6f56cc9ebd5a03ca4bc9541b2b6b9f01ed6
  cs_pdtc.current.confidence.json: 7784d12e439e2c0632108f8c0456f6e052d4d24d7896e46948559b82550813fe
  cs_pdtc.current.dictionary.json.xz: edd6e17060b446bdebeec370f76b1fb77add5132b2c34b852e4aea469c2ed5f2
  cs_pdtc.current.exceptions.json: 5eea962301d23a9c2493d3f86c806d25d9559e99dd4bee08c126c75c3ad7f42d
  cs_pdtc.current.labels.json.xz: 3799a049de120342da6e0cf89728214f6f3cc196ab228cc1b6e1b01d18136156
  cs_pdtc.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  cs_pdtc.current.spacing.json: 8d7f0e76ecc090b6be1c44795ef716e78b48fcbdf9a19b1bd4b07af3478032f9
  cs_pdtc.current.tags.json.xz: d6e1af4ea226da75154f9166c7c5a9df6004533848d7a1fa96ca96b203985fc1
  cs_pdtc.current.treebank.npz: bf09beb99639531cacd0132241bb87eff09d99550e810445ccd96a651a7e4597
  cs_pdtc.current.udpipe.model: d3a26c70b5fad97a5020d177638b531e7d3638e0c802aaba784ff8524c727ba0
  encoder.npz: 5ff17852c91df66920b22889479fd871e40e45c360762f583e9fab6c7d655432
  lexicon.json.xz: d2bcc33325f33cdbc42e38302cb367e31cfa5ea61a058f0a743502ac4614201b
  lv.classes.npz: e7d14a52dc4233e84762eba3abc3e30495d36edb2f67743b77ba78d04278664b
  lv.confidence.json: 5ef3f04410580545ae5ed0407d86b47bc0d3b8f886ccdb58c69c202f93e4354a
  lv.exceptions.json: d0bfc4b983ea082a400454663d4ae9f1edac70c6d9fba04a620dfcb4d600323f
  lv.labels.json.xz: 141398445c891c8368718cdf460985bd678d17d4358a972d3ac12e885319e07d
  lv.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  lv.refiner.json.xz: 173ba4eed21500620abeeaa723bc9df1c38b3fb37aec27be3e451ec063cf17f3
  lv.tags.json.xz: 55fd2b228f7cf496b95135f9d12565f793cb29a7349edd66d68aa6db2e4f15b5
  lv.treebank.npz: b1335cfe0b9ce6a739e9b7a74cbf504a3da2c53db424a3ba20cd20abec2aec48
  lv.udpipe.model: b6d529b196c3b66e137f44de1d7a1a88df926d43e73e69a9d18c72e604f4f7ae
  perceptrons.npz: 7f16ed99a2f6cc5a72f4c1efbb55b61db68330de06ecc72126d1c3e16bf29d91
  pl_pdb.current.classes.npz: 61ab9ce02ecb3b07e060e74fe297a8d3bc8a0e3990bec6612d9f0e5849a63048
  pl_pdb.current.confidence.json: 807046acbaff3799daa79b29faf4840e2b37858977fb602ee5119c4b07209b67
  pl_pdb.current.dictionary.json.xz: 3003a7179a9c1f4acec9fca3a2c4e9418054880b94e7d420de6caec22e125d8d
  pl_pdb.current.exceptions.json: 8568c6adf29b01318ec97cc4ef957a73db49657026dbc3d55a07531860d201f8
  pl_pdb.current.labels.json.xz: 05c96f5c0e1c8e804ca1823e8abdb16dc6b5f833eff1f748f9b683b78bf4ab71
  pl_pdb.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  pl_pdb.current.prefixes.json.xz: 70c32a6c5453e710f3c0cfab5c6f28981d9901dee3656841f906d0cbf1bbc8d1
  pl_pdb.current.tags.json.xz: 4d22f237e912bf85a416a17914a65d5bb165bd879626734ec3552ea0a3946fd0
  pl_pdb.current.treebank.npz: 3d586e6e4837fcc390410bbf33aa01b1b7cf3ea6e619fb799746eaa1d12a3fea
  pl_pdb.current.udpipe.model: f8429d63832b17c76eab0287d54bb9e3a8136e18f812b04af2eaf4b9f4d08a3d
  refiner.npz: 9ed5c6fe327758756ae911b2feff14a18d4a7715ddd0ac734731c59b961abcb0
  seen.bin: 38426302290a9e1a13eb31da6f486278addee931a4082cdb2d45e0b381724bdf
  sl.classes.npz: adb846b1fe0a53cfb96cbbe26782cc5cc8d49915927a8e87a876422d288d0760
  sl.confidence.json: 69f8f34331993895700feb0a716671136d53513d5d76a7908782fa4b2d507ba3
  sl.dictionary.json.xz: 67f6e8d906bb0d46eb9ce5d072bcc715002ea62aaf56a22f08c44473df7fd340
  sl.exceptions.json: 9f5da9edf310943c286e59271f1dfd1ae3234422c393583fbdcfc9b8a610c9e5
  sl.labels.json.xz: 46475c06aff96e42ec3d532eb57ff8c0efed11ece863fc1fe688dcb882d0a465
  sl.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  sl.tags.json.xz: 0eb02b968a3f6de577702582db77f2f5061f277f549b203f585ce689f15b873d
  sl.treebank.npz: 770a20461f5f416e652f4b0b71ad17a230035e7b9eb2ee8f4f52fc787369f6af
  sl.udpipe.model: 7bfc7f4d9bfac44a1c1e7f71b3b503e8ad67826a35201515fa34348a4314b6f2
  sl_sst.classes.npz: ac69ae8f9e6fedf2b8c50961de7517e4466719cc67650fa1612c47f7d181b679
  sl_sst.confidence.json: 559b698da992de4b035b2183a7ef3f619808fe8dbc8d2334f86c8667aba70175
  sl_sst.dictionary.json.xz: a429f61684caeee2b65ddf2b4ca0efd11064e6b21bf8e5ac0336e7ae352047e6
  sl_sst.exceptions.json: 42d91d74bfb4ba12580471ea24ec6c317077e1bbb82289a62a79b4ebdc253339
  sl_sst.labels.json.xz: 1621645aa06b585affb738652f240db29a64dad467fd5e35e7b741686b702dd4
  sl_sst.marks.json: 133734bc9ac778b6092cf46e7bc7c300928b668d6d2233440e0dd3f275267b91
  sl_sst.refiner.json.xz: 7f7f43ff338df74c439657eecf6ffdd7d9ef714b9b182d5b4383ac0f86dc2e90
  sl_sst.spacing.json: 8d7f0e76ecc090b6be1c44795ef716e78b48fcbdf9a19b1bd4b07af3478032f9
  sl_sst.tags.json.xz: 5add8dcb58f7efd62593f3ac7c3fad1bed6bae5f63bcc459253755783aaf8a42
  sl_sst.treebank.npz: 2322f8d5ad387a260f72ec82f4d7ec7e29ad2147ed305b764550eaf3a84ff4a0
  sl_sst.udpipe.model: 3bdb9e51eef7a3466c145d8ed44fe880c96cd2fd4bf687b11204d88f711a3a9d
  tagger.npz: bd150f63d9671bac183260653651005c34212ec09092f0d1e63aef86237c9a30
