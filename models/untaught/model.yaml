format: 4
parser: covington
treebank: pcm_nsc.current
tagger: own
training_data:
  sentences: 15398
  words: 294545
  licence: CC BY-SA 4.0
  credit: the makers of the treebanks that this file names
dev_scores:
  LAS: null
footprint:
  psegmor: 70254592
  raw: 73400320
provenance:
  built_by: scripts/build-models --device torch-cpu untaught
treebanks:
  pcm_nsc.current:
    treebank: pcm_nsc
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 7654
      words: 122027
      licence: CC BY-SA 4.0
      credit: UD_Naija-NSC of UD 2.17, by Caron, Bernard; Strickland, Emmett; Courtin, Marine; Gerdes, Kim; Guillaume,
        Bruno; Kahane, Sylvain; Ajede, Chika Kennedy; Onwuegbuzia, Emeka; Tella, Samson
      parts:
      - dev
      - train
      sha256: b2687f95c063366691a2db9c63dd2386cea678ba2e3ae43de710a5efbf3bab95
    dev_scores:
      LAS: 90.18
      UAS: 92.63
      UPOS: 97.41
      words: 3014
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 70254592
      raw: 73400320
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on pcm_nsc.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 99.12
          - 99.34
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.95
          - 100.0
  ht_adolphe.current:
    treebank: ht_adolphe
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 2718
      words: 58586
      licence: CC BY-SA 4.0
      credit: UD_Haitian_Creole-Adolphe of UD 2.18, by Adolphe, Jephtey
      parts:
      - dev
      - train
      sha256: b380576a3e0c64aa36b1b6ceb08ae56ba3d8e30d6b2dcf24e6615dae8ec8e66a
    dev_scores:
      LAS: 59.55
      UAS: 64.21
      UPOS: 95.31
      words: 3004
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 70254592
      raw: 73400320
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on ht_adolphe.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 92.18
          - 92.18
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.85
          - 99.85
  qaf_arabizi.current:
    treebank: qaf_arabizi
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1029
      words: 15839
      licence: CC BY-SA 4.0
      credit: UD_Maghrebi_Arabic_French-Arabizi of UD 2.18, by Riabi, Arij; Essaidi, Farah; Fethi, Amal; Mahamdi,
        Menel; Seddah, Djamé
      parts:
      - dev
      - train
      sha256: 13dce84c5087859ceca159501f78de459f0fed759c2caf8a4396ddb8719aece8
    dev_scores:
      LAS: 55.2
      UAS: 67.25
      UPOS: 80.66
      words: 1768
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 70254592
      raw: 73400320
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on qaf_arabizi.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 10.77
          - 32.86
          contractions:
          - 63.83
          - 63.83
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 90.07
          - 91.8
          exceptions.json:
          - 96.44
          - 96.63
  egy_ujaen.current:
    treebank: egy_ujaen
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 970
      words: 11320
      licence: CC BY-SA 4.0
      credit: UD_Egyptian-UJaen of UD 2.17, by Díaz Hernández, Roberto Antonio; Guillaume, Bruno; Zeman, Daniel
      parts:
      - train
      sha256: 27fa1d24069c21d436cd3f2699a46a77b7d7c4a2aeb1a75664bd31ea863088fc
    dev_scores:
      LAS: 69.52
      UAS: 81.07
      UPOS: 91.12
      words: 1273
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 70254592
      raw: 73400320
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on egy_ujaen.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 41.67
          - 53.14
          contractions:
          - 85.71
          - 85.71
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 97.74
          - 97.98
          exceptions.json:
          - 100.0
          - 100.0
  say_autogramm.current:
    treebank: say_autogramm
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 819
      words: 9460
      licence: CC BY-SA 4.0
      credit: UD_Zaar-Autogramm of UD 2.18, by Kahane, Sylvain; Guillaume, Bruno; Caron, Bernard; Jiang, Katharine
      parts:
      - train
      sha256: 14f572bb69ca4e128e7b04bfc123d3f805de946937c813a00f30d6ee279334ba
    dev_scores:
      LAS: 59.76
      UAS: 75.14
      UPOS: 83.49
      words: 1066
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 70254592
      raw: 73400320
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on say_autogramm.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - contractions
        dev_f1_without_and_with:
          sentences:
          - 99.26
          - 99.26
          contractions:
          - 70.4
          - 71.54
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 94.72
          - 96.29
          exceptions.json:
          - 100.0
          - 100.0
  pro_corag.current:
    treebank: pro_corag
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 931
      words: 32303
      licence: CC BY-SA 4.0
      credit: UD_Old_Occitan-CorAG of UD 2.17, by Francioni, Barbara; Romanova, Natalia; Ziane, Rayan; Daoudi, Khensa;
        Larrivée, Pierre
      parts:
      - dev
      - train
      sha256: 103a5aa9f025494b6416e9fe99faeecca016b6171cdbd6f481df43f3fc3e71ab
    dev_scores:
      LAS: 80.34
      UAS: 83.6
      UPOS: 95.71
      words: 3006
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 70254592
      raw: 73400320
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on pro_corag.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        - contractions
        dev_f1_without_and_with:
          sentences:
          - 89.33
          - 90.54
          contractions:
          - 84.44
          - 90.62
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.79
          - 99.79
  fr_alts.current:
    treebank: fr_alts
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1277
      words: 45010
      licence: CC BY-SA 4.0
      credit: UD_French-ALTS of UD 2.17, by Romanova, Natalia; Ziane, Rayan; Daoudi, Khensa; Brillet, Théo
      parts:
      - dev
      - train
      sha256: 1cb8de981b950e91e66675d8d7123afbc0125557603088f03cade43a2419e00d
      dictionary:
        name: ablaut and attested words
        licence: CC BY-SA 4.0
        credit: 'ablaut (MIT): copyright 2026 v4nn4. attested words (CC BY-SA 4.0): wordfreq, by Robyn Speer, from
          Wikipedia, OpenSubtitles, Google Books Ngrams, ParaCrawl, the Leeds Internet Corpus, the freely available
          SUBTLEX lists of Marc Brysbaert and others, and more; African Storybook authors and translators (named
          in each story); Mozilla Common Voice contributors; ELTeC-fra, COST Action Distant Reading (CA16204); FLORES-200,
          NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors; NTREX-128, Federmann, Kocmi and
          Xin 2022 (Microsoft); Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020; TICO-19,
          Anastasopoulos et al. 2020'
    dev_scores:
      LAS: 82.66
      UAS: 86.18
      UPOS: 95.18
      words: 3011
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 70254592
      raw: 73400320
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on fr_alts.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 87.01
          - 87.18
          contractions:
          - 64.62
          - 64.62
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.49
          - 99.49
settings:
  preset: default
  epochs: 14
  kept_epoch: 14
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
  max_words: 4000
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
  balance: 0.25
seed: 1
files:
  egy_ujaen.current.classes.npz: c2ccf757e6756cb24d8f08abd34952c2c2c2c0deae6c8e22459333a95af9c60a
  egy_ujaen.current.confidence.json: fbf2c7925159037cc066d94b9260fe82bb2739bdbb29202fe281efda97677346
  egy_ujaen.current.exceptions.json: 42d91d74bfb4ba12580471ea24ec6c317077e1bbb82289a62a79b4ebdc253339
  egy_ujaen.current.labels.json.xz: 239086602d5653c8822b13beeced18c2275048a82a6e1bd77273e98b1dc92349
  egy_ujaen.current.marks.json: f3e471a47b03bdaf13bbd20b97f5490974eedb5a8b45763c8164f9d6255339dd
  egy_ujaen.current.prefixes.json.xz: 211c89e0f6caca937abd7bff559b346c16c955f5bc65405ceb17bcd3e37623c3
  egy_ujaen.current.refiner.json.xz: b24e370dc33ca7ec7f7ec74449fca6224615df397f0cac95167664bdf651c5b1
  egy_ujaen.current.spacing.json: 43f93fedd4e249f0dd56efe224c98018dc00ab3fe7b1a504537415ed29de01c3
  egy_ujaen.current.tags.json.xz: ed728797e266fc591c072d343298320aba1970888e88a664de180e0b0aaa03cc
  egy_ujaen.current.treebank.npz: fdb918751848dbd334866c8c72019cd62bd441fdf49b18e17945fceea4948633
  egy_ujaen.current.udpipe.model: 8e2a24e208fdfecbf4ffa516872408d5c037b93b056a68e4c40bee0364da2add
  encoder.npz: 09093b0cebd10613f10be80bd4033a5f09b235b2d6d4dddab506b8e211d3d305
  fr_alts.current.classes.npz: c717061e21a7fa3b49896651ba7faf9d2dbd3ff8536c484e90e14432a68572c5
  fr_alts.current.confidence.json: c288f673b13fe502c7c07a3f970cf26cb674cd4eacd2eee3e31b304ef4e80db0
  fr_alts.current.dictionary.json.xz: ed18cb804967c2cdc7c66c6600eb3317773861aab56aad1a5e23f01e6ac2fa53
  fr_alts.current.exceptions.json: 3ad9a565764a2a82f69eb8b7bd11b0448dc1fcbb33d5d45c0752533b31fc33d2
  fr_alts.current.labels.json.xz: 5a949f769247929aa7544cd8376f4dd9633b92eb0c79ebef609d1b9cb62e963a
  fr_alts.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  fr_alts.current.refiner.json.xz: 97ac9ed687ba528c86574bb49329e8fddc4abaa36087349c45258c631947c88b
  fr_alts.current.tags.json.xz: c5032b1816c501a6c4a152625b9ec569241306e0a04434cf1e2badd8e9594342
  fr_alts.current.treebank.npz: e20157c81e7aa4cd2e0add3b860743f5290de32f6462c1a103487639dfcaafc3
  fr_alts.current.udpipe.model: 2b242408a13e0ad95e889e4e34407314e8dd9f347884696a3bb221002662e41b
  ht_adolphe.current.classes.npz: ff5facf49041801d55eabb0f4f30c0ad4b8b163b1d529f6583201ccb6068dceb
  ht_adolphe.current.confidence.json: 4c9fea71c509035ab8dac530ade29748a4d10ccf44f547979e47ed62f767d369
  ht_adolphe.current.exceptions.json: e6c1844a924c49a017c4294bb65f4d8acacbd7f2beb3f127f79574fd16d2f9e8
  ht_adolphe.current.labels.json.xz: e7fd8a4cea0e50619cb615f1789c91c59e643ab2267e143780ed87ab4d0bdb06
  ht_adolphe.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  ht_adolphe.current.tags.json.xz: bdf8e501a5ed207f24a86f14119f3f6fca3e674c24b87ae98cfee38cc15c7cea
  ht_adolphe.current.treebank.npz: fdca0a9428f8670c82a82dc5a69bb51fd7378cd4f26802087ee6e55e60900aea
  ht_adolphe.current.udpipe.model: edb798eec2cfdee7ae4f89f33d6a9ee825c2e3536a7976797d15ed9d6be187e5
  lexicon.json.xz: 801924bf11949d619e16aa65ed6c47862c1e659bd22ddcb87e0179e9ccb4113b
  pcm_nsc.current.classes.npz: b194f6c22699b6d5f6bc8ae017074af060f0cff856698de96fed3f45b9f9f49f
  pcm_nsc.current.confidence.json: df05544c88a4f2f1fa04acb3e4c295dfc233799ca9be8315493f7f064b4f770f
  pcm_nsc.current.exceptions.json: 00f3474b9282a05efc7a24b0a2ce94a0ced2b0b8163640be6b7c26c868208783
  pcm_nsc.current.labels.json.xz: 91b2e95433706384e3c76cd0592fbfac7bf860444091581dc72b430afd20133b
  pcm_nsc.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  pcm_nsc.current.refiner.json.xz: a9fb5e52f7bf3523be86f7a47d302e022c6368560ba2dc7fa2628cacbe16f512
  pcm_nsc.current.spacing.json: 1cf3c46a94706e5534daf78ffa5c1389d239defe568c75393b83453443eff5d1
  pcm_nsc.current.tags.json.xz: fd0829cda0ec0b73fdd305968c37f2705b0593dcf31a0097f9ee3dbd81cb9677
  pcm_nsc.current.treebank.npz: d41f099763da3aa1e0e87aecf5aa98208214c77137ecd76ff354178ee6da3b32
  pcm_nsc.current.udpipe.model: d05b116434dea876df715a09c718644ea2aebe9aac165ec7eab717ced1ba4c96
  perceptrons.npz: fd472caa869e608724ad93705fac0ae9bb016dae765468d437815f6a8d6a7a89
  pro_corag.current.classes.npz: 4b205245938f714161817241f1e638e42222b5ed85757e092ab7c61a680fb0c6
  pro_corag.current.confidence.json: 628c2424f8861b6942f5d59a0ab6ba425aae77ce7fd01fe1564c8931a9f36594
  pro_corag.current.exceptions.json: b8116131ab7534dc9aaa19c5092af0306cb20eaeca759d357963fa05d0f70812
  pro_corag.current.labels.json.xz: 1ee0028211fdd9c7e80e475cbd4528172b8e5e99e90c7ccc8a8ecadd537224ee
  pro_corag.current.marks.json: 82da7683c8f6b15505ad05d3086e675809f2a527e08c2e6df8ce55c7d2b9e513
  pro_corag.current.refiner.json.xz: d24c5c3732a88581d5f089722d7da283055c969f107ff910a0253681f1efcfae
  pro_corag.current.tags.json.xz: 226d8619218132ca2de3e046df52b6f3e592f4013eac03c29eae5143e81cc863
  pro_corag.current.treebank.npz: 144aa201f0d4f5c21a420aabd3b659094108b0588e5a84d68ed63633d4182633
  pro_corag.current.udpipe.model: 0691a77629c7030d29ae7447bef17bcd792e1bf650fbf70ceed03be98eb2d0a8
  qaf_arabizi.current.classes.npz: 872b662503b6d70b920bb08bc980d3790d6107eff9f05debfcf1fe8cd2126b2e
  qaf_arabizi.current.confidence.json: 00588bee2e01f1ed548dcef203e9afb14016796b448d0c5b7deedf92167634cc
  qaf_arabizi.current.exceptions.json: 49af5e83f5b77e90b3f241237b8946e4415489573a39b6ab94cbcdedfbd0d330
  qaf_arabizi.current.labels.json.xz: 30da0822cc4c004ad3b63005b5160ba2bd71e4341e0c30637f69bb55ee86005c
  qaf_arabizi.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  qaf_arabizi.current.prefixes.json.xz: d754a6c88681a18de5997ecca36975e8b4630e2135c6bac5b684553240f36924
  qaf_arabizi.current.refiner.json.xz: 6ed5fc202d8f61755af28f307effac47d90e65d33213aebc8186551caddd38a4
  qaf_arabizi.current.spacing.json: c18b29177baf3d378641ebb6e22a78d2f04418c954b2bd226c86842ffd0ab717
  qaf_arabizi.current.tags.json.xz: 523086d44bbb9fc91445079a6504f75168c75c94babc16c0d8efbdde2d2bfb8b
  qaf_arabizi.current.treebank.npz: 52e4a1fd2d7cc9cd04d402340c1ecfebfa12465382d6287241b145b10a7f94bf
  qaf_arabizi.current.udpipe.model: c5b5b9c6bf06c9305f32c824375a82f3ec8e2a7a1118e3b5f1bc69f2e2e88a5c
  refiner.npz: d80c73112527b3d400412439eb306b1601f04be12c12cbc41844f02e3ff33fb8
  say_autogramm.current.classes.npz: f88eefe2ef6b6c8bf6571cb8827bc68b858ab2c5cf3bfb0f489840d5abbf98f9
  say_autogramm.current.confidence.json: 4a1db91f4ab177846df2ef8ab473f89632d87d887dbef115807e7a0cb356f45b
  say_autogramm.current.exceptions.json: 42d91d74bfb4ba12580471ea24ec6c317077e1bbb82289a62a79b4ebdc253339
  say_autogramm.current.labels.json.xz: 9a27c29e17047584cba3f6d3501456614f254616e18296839c5377b04575fbec
  say_autogramm.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  say_autogramm.current.prefixes.json.xz: 6d30bff59e210bcc866b1a7cbbf65faaa45ae9a005b0897d0118f51d6fa35161
  say_autogramm.current.refiner.json.xz: 20addfa0a991233335fd983191eb0f66f3d8cd445cf43b88506da6c5083f501e
  say_autogramm.current.spacing.json: 43f93fedd4e249f0dd56efe224c98018dc00ab3fe7b1a504537415ed29de01c3
  say_autogramm.current.tags.json.xz: a5bb281c1020f777f70dac3b409f6b851e3fe9c9835b3301162a1299ec33318f
  say_autogramm.current.treebank.npz: 77250a6d5de4fd8faca36c0d2f43b4347f7d0bba5f03c80e5ef3cac21e76f598
  say_autogramm.current.udpipe.model: cc0fd4cebe329566457fa7d8ba8b8c82fa05a73494398f00bde77abf1828b8f8
  seen.bin: f60130627a206b004929c0cb4bda345354de815ce82d377bb84945203d3c4cd5
  tagger.npz: 0a0d5dc308aee0154af5205e85c11061c32d8e61212813938a4f4b18f2e65ad2
