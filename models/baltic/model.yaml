format: 4
parser: covington
treebank: lv_lvtb.current
tagger: own
training_data:
  sentences: 13082
  words: 217384
  licence: CC BY-SA 4.0
  credit: the makers of the treebanks that this file names
dev_scores: {}
footprint:
  psegmor: 73400320
  raw: 95420416
provenance:
  built_by: scripts/build-models --device torch-cpu baltic
treebanks:
  lv_lvtb.current:
    treebank: lv_lvtb
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 11532
      words: 191248
      licence: CC BY-SA 4.0
      credit: UD_Latvian-LVTB of UD 2.5/2.17, by Pretkalniņa, Lauma; Rituma, Laura; Nešpore-Bērzkalne, Gunta; Saulīte,
        Baiba; Znotiņš, Artūrs; Grūzītis, Normunds
      parts:
      - dev
      - train
      sha256: 6a234a3f2b8ebad7d3c0703202b8c66bf128fe7365e6aa6dfae1cfa4b5efdef9
      dictionary:
        name: simplemma
        licence: CC BY-SA 4.0
        credit: 'simplemma (MIT; CC BY-SA 4.0): Adrien Barbaresi, from Wiktionary (through Kaikki), Wikidata, UniMorph,
          the Wikinflection corpus by Eleni Metheniti, and UD treebanks'
      sources:
      - name: lv/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/lv_lvtb.current
          sha256: fe19b2916395eed1a4e49c70717d4f3aebeed850018afc936d2f89f3cfa7c24e
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1055
        words: 20286
        weight: 1
        licence: CC BY-SA 4.0
        sha256: b6e7b62c7957f9b488fd070892597dc313f2af8c806e97c0f51edad6c4a069d0
      - name: lv/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/lv_lvtb.current
          sha256: fe19b2916395eed1a4e49c70717d4f3aebeed850018afc936d2f89f3cfa7c24e
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1056
        words: 6457
        weight: 1
        licence: CC BY 2.0 FR
        sha256: e0209639caa1061cb654f5bdea8486826c6acb18d9b88e5ca3e2a15da4ac6cf6
      - name: lv/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/lv_lvtb.current
          sha256: fe19b2916395eed1a4e49c70717d4f3aebeed850018afc936d2f89f3cfa7c24e
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1055
        words: 24055
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 4555bf204d98acbcbf3c74aa4fcee0bacd14acc83c7d76e9ca3d57dcb7fe01bc
      - name: lv/gnome-help
        credit: GNOME Documentation Project and its translators
        teacher:
          model: best/lv_lvtb.current
          sha256: fe19b2916395eed1a4e49c70717d4f3aebeed850018afc936d2f89f3cfa7c24e
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1055
        words: 15431
        weight: 1
        licence: CC BY-SA 3.0
        sha256: 1e43a552223f589a66ec9a8bfb5348b72243dab9cd14e90e19ae40933523231d
      - name: lv/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/lv_lvtb.current
          sha256: fe19b2916395eed1a4e49c70717d4f3aebeed850018afc936d2f89f3cfa7c24e
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1055
        words: 6997
        weight: 1
        licence: CC0 1.0
        sha256: f77066bf0a10715dc2ca011d6d3c5a5bb54078fcffa58574311d827aad36aed4
    dev_scores:
      LAS: 84.88
      UAS: 87.86
      UPOS: 97.62
      words: 3022
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 95420416
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on lv_lvtb.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 99.04
          - 99.36
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.4
          - 99.4
  lt_alksnis.current:
    treebank: lt_alksnis
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1550
      words: 26136
      licence: CC BY-SA 4.0
      credit: UD_Lithuanian-ALKSNIS of UD 2.4/2.17, by Utka, Andrius; Rimkutė, Erika; Bielinskienė, Agnė; Kovalevskaitė,
        Jolanta; Boizou, Loïc; Aleksandravičiūtė, Gabrielė; Brokaitė, Kristina; Zeman, Daniel; Perkova, Natalia;
        Griciūtė, Bernadeta
      parts:
      - dev
      - train
      sha256: 6368498935d6a994cfef66c53f8b2e7560a0b1f9fc9d8b06ff5f53eb9ad3f3b1
      dictionary:
        name: attested words
        licence: CC BY-SA 4.0
        credit: 'attested words (CC BY-SA 4.0): wordfreq, by Robyn Speer, from Wikipedia, OpenSubtitles, Google
          Books Ngrams, ParaCrawl, the Leeds Internet Corpus, the freely available SUBTLEX lists of Marc Brysbaert
          and others, and more; EXAMS, Hardalov et al. 2020; FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage
          and Wikibooks contributors; NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft); Tatoeba contributors
          (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020'
      sources:
      - name: lt/exams-questions
        credit: EXAMS, Hardalov et al. 2020
        teacher:
          model: best/lt_alksnis.current
          sha256: ffd623f97f86d778a4334a879fac63c77a8f0afe7dd44a68b2c98e47fba3836d
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 358
        words: 4162
        weight: 1
        licence: CC BY-SA 4.0
        sha256: c1c8910fb0402e3d043f8536d7fca0e6cddcd57195c8ef6359acc39acb90a998
      - name: lt/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/lt_alksnis.current
          sha256: ffd623f97f86d778a4334a879fac63c77a8f0afe7dd44a68b2c98e47fba3836d
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1154
        words: 20856
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 3fdc3373e0d0baac40bcaf44b781c2a6cfe8843648e180fcb75432942a1615e1
      - name: lt/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/lt_alksnis.current
          sha256: ffd623f97f86d778a4334a879fac63c77a8f0afe7dd44a68b2c98e47fba3836d
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1971
        words: 42430
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 6e20c58a8fed2141ef137365beb6c4d0e13ecb0ab3aed8b2f0a8b473875343d8
      - name: lt/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/lt_alksnis.current
          sha256: ffd623f97f86d778a4334a879fac63c77a8f0afe7dd44a68b2c98e47fba3836d
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 14993
        words: 92540
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 8a0072308db94af2bd4f3db4d08ca75b189d8f999cef02c160315730fb86e0fc
    dev_scores:
      LAS: 75.2
      UAS: 79.95
      UPOS: 95.79
      words: 2923
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 95420416
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on lt_alksnis.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 96.04
          - 96.94
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.59
          - 99.59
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
  max_vocabulary: 16000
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
  encoder.npz: 50bfcfeada6deed305d729cba0a39257e25ecc16dd184400aca4e3663b13a8b1
  lexicon.json.xz: b0c819dd5ae69dea6bfabe42592b9ed4bcd128ea4ff95f4dd7557ccd912e8623
  lt_alksnis.current.classes.npz: 4d51f5b8579d39efaac9166f7672ceca0d9c9724a6426fb8a4e9d50fa2c18e2d
  lt_alksnis.current.confidence.json: 091393bec8ff0e05d44aaadd0af2254bcca4066fd9a8dbd44608248a710fdc6e
  lt_alksnis.current.dictionary.json.xz: a96280831e1663011a48fe1540bdb5f412dba32bb1a4db5e355e1f3eef67326d
  lt_alksnis.current.exceptions.json: 57de13c78e28e6921f8be86e135318ae4f7139b14b84c562249a48320820eee1
  lt_alksnis.current.labels.json.xz: a6660ef8d3bb9765b801c37cd7189a438461796081c0524618c580422ff2102e
  lt_alksnis.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  lt_alksnis.current.refiner.json.xz: ce4ce0217fa7a004a13b3bffb415250cd257e73e7ae3d65175044570ff4ce3b3
  lt_alksnis.current.tags.json.xz: 0992baa59007678ddba74625a94e240473b3444daacdb775982c332a2c82da20
  lt_alksnis.current.treebank.npz: c2127b4435aa2756b2fee92eb4ff6a7c9bd9a1c8e71661b4360ed22457e1b6ff
  lt_alksnis.current.udpipe.model: dfae0955c83b9711179bc1021bf6448137d2997ab6bf3b1b09c9e27039d388fa
  lv_lvtb.current.classes.npz: 0e06ca144c4932de78809f208cb756a6815b1212a869ffa36c336e5728790689
  lv_lvtb.current.confidence.json: 530dd7795e71634427dc9787d526c73afad963a25ede23d51060b4b3b9480aba
  lv_lvtb.current.dictionary.json.xz: 170bd4ad890ba95329f8b6ddbafe9337925364a0408d6290e2b6bfe5aeadfc83
  lv_lvtb.current.exceptions.json: 3ed754f2b0f521ff76f3dc320c736e3906b6548f644e3f1dc80118de2970074f
  lv_lvtb.current.labels.json.xz: 64f49f5ad53928f423cce8ac498dcb4bc1891d6ed8a49b3fd9edc6c834430db9
  lv_lvtb.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  lv_lvtb.current.refiner.json.xz: a9fb5e52f7bf3523be86f7a47d302e022c6368560ba2dc7fa2628cacbe16f512
  lv_lvtb.current.tags.json.xz: 9107d7d060c85fc027f4731e8c21b00dc2f02caedb1c98663079c34139bd91db
  lv_lvtb.current.treebank.npz: 17ba9f4092871c797ef7af3a6b33cbfae38ade7de66a0473cb0883c5c99b1be4
  lv_lvtb.current.udpipe.model: 5d2613f5635fe93896dc3465c3f1ed40b77caf609e153cd15e933a9728d217a3
  perceptrons.npz: 7def273640b624e8ba0f7fb9b4378a441d1ad628ce9ded082fd15f9035ed247f
  refiner.npz: 77f00017c5f09b39638438bc722a18db3703c367ed636c082d13038bc6e00435
  seen.bin: 98437d1fa3836635902ffc941f655e90523606be60bb6e963860870c5eb42274
  tagger.npz: abfa82d126e15381809a25d59d981bfd503292f37b1b18d5199653c47664eb87
