format: 4
parser: covington
treebank: ro_rrt.current
tagger: own
training_data:
  sentences: 12833
  words: 285328
  licence: CC BY-SA 4.0
  credit: the makers of the treebanks that this file names
dev_scores:
  LAS: null
footprint:
  psegmor: 72351744
  raw: 146800640
provenance:
  built_by: scripts/build-models --device torch-cpu romanian
treebanks:
  ro_rrt.current:
    treebank: ro_rrt
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 8678
      words: 199181
      licence: CC BY-SA 4.0
      credit: UD_Romanian-RRT of UD 2.16, by Barbu Mititelu, Verginica; Irimia, Elena; Perez, Cenel-Augusto; Ion,
        Radu; Simionescu, Radu; Popel, Martin
      parts:
      - dev
      - train
      sha256: 832788f0f8f3404a06fb66b399ce34e24091adaf47bccb047a2a0b01bb321b86
      dictionary:
        name: ablaut and attested words
        licence: CC BY-SA 4.0
        credit: 'ablaut (MIT): copyright 2026 v4nn4. attested words (CC BY-SA 4.0): wordfreq, by Robyn Speer, from
          Wikipedia, OpenSubtitles, Google Books Ngrams, ParaCrawl, the Leeds Internet Corpus, the freely available
          SUBTLEX lists of Marc Brysbaert and others, and more; Mozilla Common Voice contributors; ELTeC-rom, COST
          Action Distant Reading (CA16204); FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks
          contributors; Global African Storybook Project authors and translators (named in each story); GNOME Documentation
          Project and its translators; source side of MLQE, Fomicheva et al. 2020; Wikipedia contributors; NTREX-128,
          Federmann, Kocmi and Xin 2022 (Microsoft); Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge,
          Tiedemann 2020; XQuAD, Artetxe, Ruder and Yogatama 2020; SQuAD; Wikipedia contributors'
      sources:
      - name: ro/gnome-help
        credit: GNOME Documentation Project and its translators
        teacher:
          model: best/ro_rrt.current
          sha256: 4e8b531120a05dab2e3f188c50eff7954c07b98af426f5023330be80a0f9b3b9
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 97
        words: 1301
        weight: 1
        licence: CC BY-SA 3.0
        sha256: b0a6924a24e431e253de5227ccd6dec445e1405a4b5bffdff5375fff03951179
      - name: ro/global-asp
        credit: Global African Storybook Project authors and translators (named in each story)
        teacher:
          model: best/ro_rrt.current
          sha256: 4e8b531120a05dab2e3f188c50eff7954c07b98af426f5023330be80a0f9b3b9
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 615
        words: 7466
        weight: 1
        licence: CC BY
        sha256: 66a428118e93c837cad5ccc7e7df15b981ac03327c5f5a0b9848d8a05cf65ee2
      - name: ro/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/ro_rrt.current
          sha256: 4e8b531120a05dab2e3f188c50eff7954c07b98af426f5023330be80a0f9b3b9
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 871
        words: 20729
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 23ab3b00d6cb8de17bc1df7f62aebabbe0554e78d5ddfa77a0152b7d520aac9e
      - name: ro/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/ro_rrt.current
          sha256: 4e8b531120a05dab2e3f188c50eff7954c07b98af426f5023330be80a0f9b3b9
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1189
        words: 32346
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 853ec9babc49b7ea32e11eb2805f3111201c5a1e90355e3fbd53258e6ec31cd0
      - name: ro/xquad
        credit: XQuAD, Artetxe, Ruder and Yogatama 2020; SQuAD; Wikipedia contributors
        teacher:
          model: best/ro_rrt.current
          sha256: 4e8b531120a05dab2e3f188c50eff7954c07b98af426f5023330be80a0f9b3b9
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1189
        words: 25584
        weight: 1
        licence: CC BY-SA 4.0
        sha256: d17decd5943f898aebba81f4e0eb010a1ad98b56517049254f3ce31bb923b062
      - name: ro/mlqe-wikipedia
        credit: source side of MLQE, Fomicheva et al. 2020; Wikipedia contributors
        teacher:
          model: best/ro_rrt.current
          sha256: 4e8b531120a05dab2e3f188c50eff7954c07b98af426f5023330be80a0f9b3b9
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1189
        words: 20721
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 57aad9f8e43c1b70ed2f40af52e3d033768eb6b6743d5f92910f14b83eee94cf
      - name: ro/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/ro_rrt.current
          sha256: 4e8b531120a05dab2e3f188c50eff7954c07b98af426f5023330be80a0f9b3b9
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1189
        words: 9224
        weight: 1
        licence: CC BY 2.0 FR
        sha256: b31af8a6d7c6721d68abd086624dec2992abeb9447f0bbf8a70c5b1645b3a2ff
      - name: ro/eltec
        credit: ELTeC-rom, COST Action Distant Reading (CA16204)
        teacher:
          model: best/ro_rrt.current
          sha256: 4e8b531120a05dab2e3f188c50eff7954c07b98af426f5023330be80a0f9b3b9
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1189
        words: 23415
        weight: 1
        licence: public domain
        sha256: ef353d6f85fd4434eb567b03a849b10847e10d1067c49aa34fe838c1e3913f2d
      - name: ro/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/ro_rrt.current
          sha256: 4e8b531120a05dab2e3f188c50eff7954c07b98af426f5023330be80a0f9b3b9
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1189
        words: 10289
        weight: 1
        licence: CC0 1.0
        sha256: b3750a545d9b73a93d3bab27fe1b3fcd18aa5226940a5a13f9b19381c00b3caf
    dev_scores:
      LAS: 86.87
      UAS: 90.55
      UPOS: 98.04
      words: 3015
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 146800640
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on ro_rrt.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 96.43
          - 97.37
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 99.29
          - 99.64
          exceptions.json:
          - 99.64
          - 99.55
  ro:
    treebank: ro
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 637
      words: 14076
      licence: CC BY-SA 4.0
      credit: UD_Romanian-RRT of UD 2.0, by Mititelu, Verginica; Irimia, Elena; Perez, Cenel-Augusto; Ion, Radu;
        Simionescu, Radu; Mărănduc, Cătălina; Popel, Martin
      parts:
      - dev
      sha256: deb1376159ca75d1bec66571e98f4aec95cae77284657f21a946226295080402
      dictionary:
        name: ablaut and attested words
        licence: CC BY-SA 4.0
        credit: 'ablaut (MIT): copyright 2026 v4nn4. attested words (CC BY-SA 4.0): wordfreq, by Robyn Speer, from
          Wikipedia, OpenSubtitles, Google Books Ngrams, ParaCrawl, the Leeds Internet Corpus, the freely available
          SUBTLEX lists of Marc Brysbaert and others, and more; Mozilla Common Voice contributors; ELTeC-rom, COST
          Action Distant Reading (CA16204); FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks
          contributors; Global African Storybook Project authors and translators (named in each story); GNOME Documentation
          Project and its translators; source side of MLQE, Fomicheva et al. 2020; Wikipedia contributors; NTREX-128,
          Federmann, Kocmi and Xin 2022 (Microsoft); Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge,
          Tiedemann 2020; XQuAD, Artetxe, Ruder and Yogatama 2020; SQuAD; Wikipedia contributors'
      sources:
      - name: ro/gnome-help
        credit: GNOME Documentation Project and its translators
        teacher:
          model: best/ro
          sha256: f63cd2e0a55f02ba1c227ad8b7105cfef36f4543741a73d54044f6eab574cd50
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 30
        words: 419
        weight: 1
        licence: CC BY-SA 3.0
        sha256: 06609c872ea39827ae79227d55e67f5f066ee62e475d0310c11f3f3d6a500832
      - name: ro/global-asp
        credit: Global African Storybook Project authors and translators (named in each story)
        teacher:
          model: best/ro
          sha256: f63cd2e0a55f02ba1c227ad8b7105cfef36f4543741a73d54044f6eab574cd50
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 190
        words: 2336
        weight: 1
        licence: CC BY
        sha256: bfff0edcd0d0fa4cd19464153dbd08009f533cb18f08f3c2a3a63cfc7af89ab4
      - name: ro/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/ro
          sha256: f63cd2e0a55f02ba1c227ad8b7105cfef36f4543741a73d54044f6eab574cd50
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 268
        words: 6429
        weight: 1
        licence: CC BY-SA 4.0
        sha256: e447fd15363a99b99e11a51e58f61d5eb0f74459d19d1a2d620bdbbd4fd4d64a
      - name: ro/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/ro
          sha256: f63cd2e0a55f02ba1c227ad8b7105cfef36f4543741a73d54044f6eab574cd50
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 367
        words: 10551
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 3405940269a6637cb7a3302c0fe0979d37be64238931cbf08795179a2f0b0a28
      - name: ro/xquad
        credit: XQuAD, Artetxe, Ruder and Yogatama 2020; SQuAD; Wikipedia contributors
        teacher:
          model: best/ro
          sha256: f63cd2e0a55f02ba1c227ad8b7105cfef36f4543741a73d54044f6eab574cd50
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 367
        words: 7662
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 6e99b162e1e0f267fdc12d91514f9ac5f220ef46940c551bbc3f3d8f5e9ec324
      - name: ro/mlqe-wikipedia
        credit: source side of MLQE, Fomicheva et al. 2020; Wikipedia contributors
        teacher:
          model: best/ro
          sha256: f63cd2e0a55f02ba1c227ad8b7105cfef36f4543741a73d54044f6eab574cd50
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 367
        words: 6420
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 914c4660d3d116f235d20484c68ebab2f46f6e1060b72a92a76fc926514dfa57
      - name: ro/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/ro
          sha256: f63cd2e0a55f02ba1c227ad8b7105cfef36f4543741a73d54044f6eab574cd50
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 367
        words: 2845
        weight: 1
        licence: CC BY 2.0 FR
        sha256: a07b9cf3d12c34441fca3af4de5078b18ec97e60001d5ed76d2358a37aa6cecd
      - name: ro/eltec
        credit: ELTeC-rom, COST Action Distant Reading (CA16204)
        teacher:
          model: best/ro
          sha256: f63cd2e0a55f02ba1c227ad8b7105cfef36f4543741a73d54044f6eab574cd50
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 367
        words: 7194
        weight: 1
        licence: public domain
        sha256: 8b80be49db25615a2dd97209cf5896559faf1a9936d5ec7f585470a1563accc5
      - name: ro/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/ro
          sha256: f63cd2e0a55f02ba1c227ad8b7105cfef36f4543741a73d54044f6eab574cd50
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 367
        words: 3119
        weight: 1
        licence: CC0 1.0
        sha256: 889cdef0c6afd86406e5f3a431216803a6f7fabe02988a4c643a5e03107d4d4e
    dev_scores:
      LAS: 85.48
      UAS: 90.87
      UPOS: 97.25
      words: 1708
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 146800640
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on ro with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 94.31
          - 95.24
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 99.03
          - 99.03
          exceptions.json:
          - 99.03
          - 99.03
  ro_nonstandard.current:
    treebank: ro_nonstandard
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 3124
      words: 58924
      licence: CC BY-SA 4.0
      credit: UD_Romanian-Nonstandard of UD 2020-01-20/2.18, by Mărănduc, Cătălina; Perez, Cenel-Augusto; Bobicev,
        Victoria; Mititelu, Cătălin; Hociung, Florinel; Roșca, Valentin; Untilov, Roman; Rebeja, Petru
      parts:
      - dev
      - train
      sha256: 3b8814c5ae83660b50157e7a3a6461d3b7bd17089ca0ee339bafa10ea8c5efd3
      dictionary:
        name: ablaut and attested words
        licence: CC BY-SA 4.0
        credit: 'ablaut (MIT): copyright 2026 v4nn4. attested words (CC BY-SA 4.0): wordfreq, by Robyn Speer, from
          Wikipedia, OpenSubtitles, Google Books Ngrams, ParaCrawl, the Leeds Internet Corpus, the freely available
          SUBTLEX lists of Marc Brysbaert and others, and more; Mozilla Common Voice contributors; ELTeC-rom, COST
          Action Distant Reading (CA16204); FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks
          contributors; Global African Storybook Project authors and translators (named in each story); GNOME Documentation
          Project and its translators; source side of MLQE, Fomicheva et al. 2020; Wikipedia contributors; NTREX-128,
          Federmann, Kocmi and Xin 2022 (Microsoft); Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge,
          Tiedemann 2020; XQuAD, Artetxe, Ruder and Yogatama 2020; SQuAD; Wikipedia contributors'
    dev_scores:
      LAS: 74.81
      UAS: 80.53
      UPOS: 96.11
      words: 3009
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 146800640
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on ro_nonstandard.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 98.56
          - 98.54
          exceptions.json:
          - 98.56
          - 98.35
  ro_simonero.current:
    treebank: ro_simonero
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 394
      words: 13147
      licence: CC BY-SA 4.0
      credit: UD_Romanian-SiMoNERo of UD 2.16, by Mitrofan, Maria; Barbu Mititelu, Verginica
      parts:
      - dev
      sha256: 20953bd148e68808db3abe6513b625e5ededdcf94ded43335f4fd6d668dd86fd
      dictionary:
        name: ablaut and attested words
        licence: CC BY-SA 4.0
        credit: 'ablaut (MIT): copyright 2026 v4nn4. attested words (CC BY-SA 4.0): wordfreq, by Robyn Speer, from
          Wikipedia, OpenSubtitles, Google Books Ngrams, ParaCrawl, the Leeds Internet Corpus, the freely available
          SUBTLEX lists of Marc Brysbaert and others, and more; Mozilla Common Voice contributors; ELTeC-rom, COST
          Action Distant Reading (CA16204); FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks
          contributors; Global African Storybook Project authors and translators (named in each story); GNOME Documentation
          Project and its translators; source side of MLQE, Fomicheva et al. 2020; Wikipedia contributors; NTREX-128,
          Federmann, Kocmi and Xin 2022 (Microsoft); Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge,
          Tiedemann 2020; XQuAD, Artetxe, Ruder and Yogatama 2020; SQuAD; Wikipedia contributors'
    dev_scores:
      LAS: 91.05
      UAS: 93.37
      UPOS: 97.81
      words: 1464
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 146800640
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on ro_simonero.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 98.97
          - 98.97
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
  encoder.npz: 7ca2383c83eaf43aece89e2fb4927c0906326fd0b309d69991396ade0f8b53f7
  lexicon.json.xz: 2afb31ba3f8e45f679a215a02411bec5b8e1baf8318b0aaeca082f655a3f86f6
  perceptrons.npz: ba3573f838689c0aff417a6a4e67ea4661da8c3d07392ffb6ceb8f54dac3178f
  refiner.npz: 807a1db6349de370710f16b37e9be61288b62fb54c3a09f50f7bdb9f0c35357c
  ro.classes.npz: 11822e1410527f0bf8f358ad1fe89c9ada8cc55571c333817c9e0f85b8066045
  ro.confidence.json: 77f6811e6e74d9adcb51f07d150f15e47b780e39ab51a4efc84f077f7d6f055e
  ro.dictionary.json.xz: 9e26b6379923527ae60ae65c549e6b8b4c8c23b9c7db6e239049fbb603854b57
  ro.exceptions.json: fabfcb4fa6ad50aec27a4782354a4ae248f9324f26d28f2fb11d41a056445204
  ro.labels.json.xz: 13933baa0c0c6a3cd1bba6df43ef0bc68090be3a30939dd61874f2ea4ad3e31c
  ro.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  ro.prefixes.json.xz: bb4afadecae15097b3dbb6d438ab9392acb8f671f38a28be484fc3b9bd14680a
  ro.refiner.json.xz: 90971a7aa3fb0603752e9492aa64730fa5a9f93acde7b40b88d7de6ac6e48b43
  ro.tags.json.xz: f013d2f30bd50fe386edf6ac9c970d9fffeb6f114399e499e52a907ec2205081
  ro.treebank.npz: a119147761c2fb2600e6528da690ae5a7bbacc895798dbae943517a6f782e623
  ro.udpipe.model: 69ba7ae30727d772860d935983c42be8889854cd4da49edb33012bd5d580d85c
  ro_nonstandard.current.classes.npz: f9c9a024a663ee639bb5068a047369c0dc4648d347e7c91c118f56a40014802c
  ro_nonstandard.current.confidence.json: a528ae035fcd7b21218a048ef940b2a8fbd0096ffe0f95e6e9aab1b23f1d77a9
  ro_nonstandard.current.dictionary.json.xz: 6399d97e1f10d270baf59ed34132af96a58bc0bda08fa5cdec2a069d90261bff
  ro_nonstandard.current.labels.json.xz: 06a1fcdb807a2dcad14b6db5028637c9848299116257bc62b6717f9533471e26
  ro_nonstandard.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  ro_nonstandard.current.tags.json.xz: ae5bf845161f3bffd8653533911b4476b808af131abeade3465a2f91f11500b4
  ro_nonstandard.current.treebank.npz: cf8744b3fdb75e291ae0abc351d1c1717b395a8dd24062ea0478054b33232835
  ro_nonstandard.current.udpipe.model: 1bf1a265c2fdc2c37bdbc6ddbc6390ba7576d7c6afeb9a66daf9d4cf9e0e68cb
  ro_rrt.current.classes.npz: a47abcb2f5898862297323ae07d41346172327c3fe917c3de721bb4efb43a7bb
  ro_rrt.current.confidence.json: e1cead252054717d1518f9842500fbe7d2e89569e9b000991e7ba39110d81d5d
  ro_rrt.current.dictionary.json.xz: 2d4ab49cd4d8d095a4cb72520b352ed08a72f67192d12e59695323c4b3ce1545
  ro_rrt.current.labels.json.xz: 34e3c4d742363aee3419761e7e222a5c98331dbedea9abde6a965a841be90418
  ro_rrt.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  ro_rrt.current.prefixes.json.xz: 0587e1484bfb81e81009fe6dc46eaea08585fd913b95833e20baba1d0b7bfcd5
  ro_rrt.current.refiner.json.xz: 1d1617f46e2803c545d6b9587f63ce6e7103a7fddf8eb324bc4ac44dc632fd29
  ro_rrt.current.tags.json.xz: e69757e9bd02ba478eea3215ed395502a2fe5684b18c4b48098c5b4ece110b0b
  ro_rrt.current.treebank.npz: 60826a587c08baffc3dd1a67f4cc12bcb734ac715239d93237c33d9653c41b35
  ro_rrt.current.udpipe.model: 2b4ce37f7757c8f1d3cc3ce5c5fb08937e9b50b9082da245d016639a7e736434
  ro_simonero.current.classes.npz: a85e02dc3aa79f12d8d4a16066ecd5f1fea0471ba356aba4b6c6537a634f3004
  ro_simonero.current.confidence.json: 1b20dde7414c405eb4435c2eaec4e10bff5ff833b599f100239d865121479976
  ro_simonero.current.dictionary.json.xz: aeb6cb877bc7c7c709add37ddfb5fe485d3b37e98788841d4c3539f946d4963b
  ro_simonero.current.exceptions.json: c0e5ae0cfcb8efa9c4b33b6b7f22b412522843bb4ed9e669d525b938e9fbdc4a
  ro_simonero.current.labels.json.xz: 58e570b0b386485f03c746ec3b8ec8311d178ffc824153e5b7aa291b0f5c3e24
  ro_simonero.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  ro_simonero.current.tags.json.xz: ec9c6bff8a7a3a92c0f58e59b85af76067265d8519c39abdc965ed89cdac54ce
  ro_simonero.current.treebank.npz: b706a81842cf1670191bc21e0d19a474f9ada1fe4c0272c427bb55031d69fde8
  ro_simonero.current.udpipe.model: 5bc1dbf35f5e542f41e7be3607f54b5692a705f49324f84f2ac25dc2c486d006
  seen.bin: 2c50f22ba22ef01f67b109a541e9b54ba2bc6f6b23d909f1507bbbb9eec6ee5a
  tagger.npz: 611a0503f0f0ffd4ed4a8ecb45dbb799f78ad9d501959e1836f56976f3c61248
