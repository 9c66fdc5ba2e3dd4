format: 4
parser: covington
treebank: et_edt.current
tagger: own
training_data:
  sentences: 37867
  words: 534752
  licence: CC BY-NC-SA 4.0
  credit: the makers of the treebanks that this file names
dev_scores: {}
footprint:
  psegmor: 73400320
  raw: 89128960
provenance:
  built_by: scripts/build-models --device torch-cpu estonian-hungarian-nc
treebanks:
  et_edt.current:
    treebank: et_edt
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 26456
      words: 371725
      licence: CC BY-NC-SA 4.0
      credit: UD_Estonian-EDT of UD 2.18 pre-release (2026-01)/2.17, by Muischnek, Kadri; Müürisep, Kaili; Puolakainen,
        Tiina; Rääbis, Andriela; Torga, Liisi
      parts:
      - dev
      - train
      sha256: 05e782e501af5751c8e897f7101b4f4252a1c35a378bbe3f45ec926b31747870
    dev_scores:
      LAS: 83.41
      UAS: 87.14
      UPOS: 97.07
      words: 3002
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 89128960
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on et_edt.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 95.76
          - 98.83
          contractions:
          - 0.0
          - 0.0
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.06
          - 99.11
  et:
    treebank: et
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 2948
      words: 31611
      licence: CC BY-NC-SA 4.0
      credit: UD_Estonian-EDT of UD 2.0, by Muischnek, Kadri; Müürisep, Kaili; Puolakainen, Tiina
      parts:
      - dev
      - train
      sha256: ea1e13b1a5a14e0f47ece2825a5c6d85898d2f30f7de9bdb2ab5ff81c54a1fdf
      sources:
      - name: et/parlamint
        credit: ParlaMint-EE (Riigikogu transcripts), CLARIN
        teacher:
          model: best-nc/et
          sha256: 63ca1435d49264cbe9db25129f7887c8c533d6eb76751a68b9de464b09384420
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1007
        words: 16984
        weight: 1
        licence: CC BY 4.0
        sha256: 9d6e07d54c7c5c77b8a2700a5f0497ee8aac6d8b738c35676d294e392481b851
      - name: et/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best-nc/et
          sha256: 63ca1435d49264cbe9db25129f7887c8c533d6eb76751a68b9de464b09384420
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1586
        words: 9675
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 41aa42c918c5fdf3301066130db52d212fd22b566e7932986c12e9200f3622ab
      - name: et/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best-nc/et
          sha256: 63ca1435d49264cbe9db25129f7887c8c533d6eb76751a68b9de464b09384420
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 2790
        words: 42871
        weight: 1
        licence: CC0 1.0
        sha256: 16f6bb5992dd186621a092402661ff83c53a893658e13147db2d074881bd93e1
    dev_scores:
      LAS: 79.26
      UAS: 83.58
      UPOS: 95.65
      words: 3009
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 89128960
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on et with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 94.64
          - 95.15
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.35
          - 99.35
  et_ewt.current:
    treebank: et_ewt
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 5963
      words: 74322
      licence: CC BY-NC-SA 4.0
      credit: UD_Estonian-EWT of UD 2.18 pre-release (2026-01)/2.17, by Muischnek, Kadri; Müürisep, Kaili; Puolakainen,
        Tiina; Särg, Dage; Eiche, Sandra; Rääbis, Andriela
      parts:
      - dev
      - train
      sha256: aee981236d5a3d5bcf4e33a7f8c50b560957bbafb927a7189394529d34e38bc0
    dev_scores:
      LAS: 78.88
      UAS: 83.41
      UPOS: 92.84
      words: 3002
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 89128960
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on et_ewt.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 83.61
          - 90.06
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 96.55
          - 96.65
  hu:
    treebank: hu
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 1250
      words: 28547
      licence: CC BY-NC-SA 4.0
      credit: UD_Hungarian-Szeged of UD 2.0, by Farkas, Richárd; Simkó, Katalin; Szántó, Zsolt; Varga, Viktor; Vincze,
        Veronika
      parts:
      - dev
      - train
      sha256: 20684fc8ceac9010f713875c717cff14a145c51183eb5207570075e2300452e7
      sources:
      - name: hu/global-asp
        credit: Global African Storybook Project authors and translators (named in each story)
        teacher:
          model: best-nc/hu
          sha256: f3158c95e452e17d5cac67af771adf7604972d8f813d0c93e35388d8459a2be6
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 763
        words: 8167
        weight: 1
        licence: CC BY
        sha256: b13321b39b0fdec60b3e39f8a97f69175da5f9024efdb9061b1a11c5e9fc6fc6
      - name: hu/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best-nc/hu
          sha256: f3158c95e452e17d5cac67af771adf7604972d8f813d0c93e35388d8459a2be6
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 7072
        words: 62234
        weight: 1
        licence: CC0 1.0
        sha256: db23772ad02aa36bcecf5df5c90bb2062259189e6ce7d765f76544b0a2220c12
      - name: hu/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best-nc/hu
          sha256: f3158c95e452e17d5cac67af771adf7604972d8f813d0c93e35388d8459a2be6
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 21465
        words: 141899
        weight: 1
        licence: CC BY 2.0 FR
        sha256: bdc8a5a087ba3239308b574711899b538672799a2ede59bff51d6603f4409147
    dev_scores:
      LAS: 76.28
      UAS: 81.14
      UPOS: 96.56
      words: 3023
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 89128960
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on hu with spelling noise: 500 steps at size 24'
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 99.5
          - 99.5
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.9
          - 99.9
  hu_szeged.current:
    treebank: hu_szeged
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1250
      words: 28547
      licence: CC BY-NC-SA 3.0
      credit: UD_Hungarian-Szeged of UD 2.18, by Farkas, Richárd; Simkó, Katalin; Szántó, Zsolt; Varga, Viktor;
        Vincze, Veronika
      parts:
      - dev
      - train
      sha256: 298ca81b55d3a631a4e336ee5b6f75c5ec82c5a6c82ecf742618bf116e661db9
    dev_scores:
      LAS: 77.54
      UAS: 81.97
      UPOS: 97.09
      words: 3023
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 89128960
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on hu_szeged.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 99.5
          - 99.5
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 100.0
          - 100.0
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
  encoder.npz: afd5a1450cef4cccf0870e38a72fbc511c44693fde3ec68fa953401f9419f493
  et.classes.npz: a6b5cd94a01771d4ef01be5048042f1ee84410642ce265b92f038ba68d9dd079
  et.confidence.json: 05b3ce7011c49141190526d660b26cb5453a4a359d21cd379be08441ea1b091e
  et.exceptions.json: 4e27ff7a7e4c1400680a654911f4082406bf46d4503d588d9cbc8aefd1dd19fb
  et.labels.json.xz: 4951fdfef35ad8864bdbdf86b2aa722d33877e32be92135518b073b8a43233c2
  et.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  et.refiner.json.xz: 90971a7aa3fb0603752e9492aa64730fa5a9f93acde7b40b88d7de6ac6e48b43
  et.tags.json.xz: f2485977ad91f0f6db9c31420f88d2203919f2d63467523e6f85854fafdad96d
  et.treebank.npz: 5ace1af680c967bb395b1eb1a1d5c5e41de6d876397c8cae334e028412164c25
  et.udpipe.model: 201cf72b2bf5a1ba1a1aadccb42d7bc2a9479171a086e233460eddd34b77ff28
  et_edt.current.classes.npz: 384e39b275e3ba3941d53b54d42e0cf6e2c31fa8eac77bdaaad38f38b19e5227
  et_edt.current.confidence.json: 9047da18cbae55d6144fd8399ae367fd41873feb122cf3055563f9667e2cf6f9
  et_edt.current.exceptions.json: 9c2c53545c25d25a4c3fd78784d5787be8d544c688bcbb71c74274d279213ef0
  et_edt.current.labels.json.xz: 2ec38402f7c225ebede0a4ad18a7e39b09d04e5c8982c07898b26f78a21bc5cd
  et_edt.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  et_edt.current.refiner.json.xz: 959408af954be7cc2d635b67d051550f37198f1a55bbc6e3b78c10f22ef37da9
  et_edt.current.tags.json.xz: 38d1f97ebd64425bd07e2675e79deb1dad5303a698e963db1625ddd450814d6e
  et_edt.current.treebank.npz: f869912cfc84d35284178367fd5e556f36a0db27711cf52ac0d1fc6d7b182ae5
  et_edt.current.udpipe.model: b4b328355866a958ef440b40401e2cb432027d741254b129be9ec60f6ab2c3d6
  et_ewt.current.classes.npz: a6a276d09f7ebed3fe35ab6ea51790fc7c2b30ab40775ddda960b7a191b6ccf1
  et_ewt.current.confidence.json: ebda13583a8b7ed7285fab424325aa2058466b4ba8a84572f895be83f414be6f
  et_ewt.current.exceptions.json: 7bf2d71d9a3e69172c14666399424bfce8152e39cde0e0055ad718816afaa9af
  et_ewt.current.labels.json.xz: 7dc6645a36d273aab68ff0339bb8c7ee1ce65ed4bb179df1ee088b03eaf4b9f3
  et_ewt.current.marks.json: 42bd4fef0948d50db9a1e1a80010d9ccdb128a8b6de960c9486a5b7533103dac
  et_ewt.current.refiner.json.xz: c0d41960c6e7e5c616636112d5c5cbcfe88be79c7422b5e8702f32e1536ce88a
  et_ewt.current.tags.json.xz: c7d5395a0a021c95ec4bfb9e4ba6b20199d1d66be15a61d68725f340a0bebe18
  et_ewt.current.treebank.npz: e78d6907548968181a24ffacfff1e724f6a9fe46d4fcfc6c3618b42763f9586b
  et_ewt.current.udpipe.model: 5a03bb7f2bf51783985f23d5d95b79e708ea9aa4ba6a38b8cf843d6f39be5c26
  hu.classes.npz: 886e3aa70eacd2fd9f7f82f5e1b571238287d13ddc9d5a98117873bc00fcfcd5
  hu.confidence.json: 2b2699b280091ebf4b79f7176c456f208c9b72b0320f4359e1486d27c6330f5e
  hu.exceptions.json: 386475d613a6e21aae6522beaa6513ef9b16d09c8b1dace8c828cc823c0f66e6
  hu.labels.json.xz: bf0706c9a47fc1dbb49d90c9e662ce22312a6b44f31e08ddd11279dea3caca39
  hu.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  hu.tags.json.xz: 46fe43f83415389b5d99f5d996f8ca89fe7ff6de45f60e3c14b465fa8fcf468b
  hu.treebank.npz: 12b0446c163ca6dccdbc25da09be8c01d5e58d265e19d26efec51775a0f419aa
  hu.udpipe.model: f8dd855802ea4cb3cbdc2b0b9872bd99c291c343f9add65c045a17ab2a47aabb
  hu_szeged.current.classes.npz: 40ad1af1cccbf531349b3010230e26f8f359405f85b8794baca47a058fb03e55
  hu_szeged.current.confidence.json: b905a2fee460686d1d6fbd93c57f5249fea0ec64d47e90e701a76c62cb550166
  hu_szeged.current.exceptions.json: 386475d613a6e21aae6522beaa6513ef9b16d09c8b1dace8c828cc823c0f66e6
  hu_szeged.current.labels.json.xz: 4f54a5c93e2b205f600889506013028b19b77c69e6fe78ec282456ab8fcfec06
  hu_szeged.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  hu_szeged.current.tags.json.xz: 7c38658191af462ba9c6af18803d09087b7bdb74a7473b1cf448fb281da0d3ae
  hu_szeged.current.treebank.npz: 0d4a27327c164a0c1e27a5c555edb38354c79a3bed898227981bb499baf9629f
  hu_szeged.current.udpipe.model: 1cfd506c1c1114e3f0a86e9ae54fc6c0815d38809c9f9902bb4ffca3e0d75013
  lexicon.json.xz: 09d084896e52d280d0d332ac9ffcea77612942405c97f58086a684ddd695a882
  perceptrons.npz: 9d117fe3fc7320566f204b4d29898c35a7b7603701ccd3adb44bf89c910a1372
  refiner.npz: af6c35c96e1ce9c9b243908bab8ec3e38859374ba39cf688d00ba5e0cef150d0
  seen.bin: 72628fd488743a7473c91962ad4c75ec7ccacfe259686ef958c7d2d1d30c49f6
  tagger.npz: 67dbc75ddd9d1f34663b8b0a0f04ea795725587407759bc5783c5e7604628640
