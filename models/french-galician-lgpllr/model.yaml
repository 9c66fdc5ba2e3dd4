format: 4
parser: covington
treebank: fr_sequoia
tagger: own
training_data:
  sentences: 5938
  words: 141074
  licence: LGPL-LR
  credit: the makers of the treebanks that this file names
dev_scores: {}
footprint:
  psegmor: 72351744
  raw: 74448896
provenance:
  built_by: scripts/build-models --device torch-cpu french-galician-lgpllr
treebanks:
  fr_sequoia:
    treebank: fr_sequoia
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 2452
      words: 57296
      licence: LGPL-LR
      credit: UD_French-Sequoia of UD 2.0, by Candito, Marie; Seddah, Djamé; Perrier, Guy; Guillaume, Bruno
      parts:
      - dev
      - train
      sha256: 9c344b2484622b9c513918f743528d49d5f4695c8a6f75f4710f1862d782fc94
      dictionary:
        name: ablaut
        licence: MIT
        credit: 'ablaut (MIT): copyright 2026 v4nn4'
      sources:
      - name: fr/tico19
        credit: TICO-19, Anastasopoulos et al. 2020
        teacher:
          model: best-lgpllr/fr_sequoia
          sha256: bc25ba164de059ddfcf4a9a4d4a7057cc69d5bd0d257186d2a1edddef2772fe5
          licence: LGPL-LR
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1684
        words: 56903
        weight: 1
        licence: CC0 1.0
        sha256: a73489704f62fc566c8440d87978c5823fdff0150f0af4738dcd80c12a572fd3
      - name: fr/african-storybook
        credit: African Storybook authors and translators (named in each story)
        teacher:
          model: best-lgpllr/fr_sequoia
          sha256: bc25ba164de059ddfcf4a9a4d4a7057cc69d5bd0d257186d2a1edddef2772fe5
          licence: LGPL-LR
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1827
        words: 23846
        weight: 1
        licence: CC BY
        sha256: 8c6ed8183af7e6ef355d11288a68edfb8b0c6fc916292facdc5d20364105d1b8
      - name: fr/eltec
        credit: ELTeC-fra, COST Action Distant Reading (CA16204)
        teacher:
          model: best-lgpllr/fr_sequoia
          sha256: bc25ba164de059ddfcf4a9a4d4a7057cc69d5bd0d257186d2a1edddef2772fe5
          licence: LGPL-LR
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1827
        words: 41989
        weight: 1
        licence: public domain
        sha256: 0916fe6e423d2c47f0cd97178f73c7ccac0598eb689f257d318d971735314c8c
      - name: fr/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best-lgpllr/fr_sequoia
          sha256: bc25ba164de059ddfcf4a9a4d4a7057cc69d5bd0d257186d2a1edddef2772fe5
          licence: LGPL-LR
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1827
        words: 19233
        weight: 1
        licence: CC0 1.0
        sha256: 2ee49c826c27168622e0961f0bd58d5051fe1684667f9c01ec8d515320448d15
      - name: fr/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best-lgpllr/fr_sequoia
          sha256: bc25ba164de059ddfcf4a9a4d4a7057cc69d5bd0d257186d2a1edddef2772fe5
          licence: LGPL-LR
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1827
        words: 16084
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 9dbc4879ea73d40ee21f50a127adad82fb39fd64a8617eaf77639ac3b34cce49
    dev_scores:
      LAS: 89.58
      UAS: 91.47
      UPOS: 98.08
      words: 3014
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 74448896
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on fr_sequoia with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        - contractions
        dev_f1_without_and_with:
          sentences:
          - 85.95
          - 94.07
          contractions:
          - 89.55
          - 98.34
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 98.33
          - 98.35
          exceptions.json:
          - 99.37
          - 99.37
  fr_sequoia.current:
    treebank: fr_sequoia
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 2450
      words: 57222
      licence: LGPL-LR
      credit: UD_French-Sequoia of UD 2.16, by Candito, Marie; Seddah, Djamé; Perrier, Guy; Guillaume, Bruno
      parts:
      - dev
      - train
      sha256: 6a8216ba3600c401c8153e01c3d4f5ee5a188ad05772145d983ddef2e04771c5
      dictionary:
        name: ablaut
        licence: MIT
        credit: 'ablaut (MIT): copyright 2026 v4nn4'
    dev_scores:
      LAS: 91.23
      UAS: 93.16
      UPOS: 98.51
      words: 3011
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 74448896
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on fr_sequoia.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        - contractions
        dev_f1_without_and_with:
          sentences:
          - 93.17
          - 94.62
          contractions:
          - 89.45
          - 98.32
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 98.07
          - 98.1
          exceptions.json:
          - 99.11
          - 99.18
  gl_treegal:
    treebank: gl_treegal
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 518
      words: 13278
      licence: LGPL-LR
      credit: UD_Galician-TreeGal of UD 2.0, by Garcia, Marcos
      parts:
      - train
      sha256: 5640a3905439d74abbf240e691db1e723414fdd3be29c272a6567f6fb315b717
      sources:
      - name: gl/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best-lgpllr/gl_treegal
          sha256: d93ae3cccec06ed961f2d993c01a3a10a9336cdebb5812b67599bcffa8e210c3
          licence: LGPL-LR
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 3150
        words: 26652
        weight: 1
        licence: CC BY 2.0 FR
        sha256: b68a09afe00bbe049dfedecf2aa646bc08ba2e834cc96803d02894e6e37be7a4
      - name: gl/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best-lgpllr/gl_treegal
          sha256: d93ae3cccec06ed961f2d993c01a3a10a9336cdebb5812b67599bcffa8e210c3
          licence: LGPL-LR
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 8933
        words: 87258
        weight: 1
        licence: CC0 1.0
        sha256: fb1cf899242d867dccc7364a2fc4b16917cd7b52d50ba4179987b441ba630f7b
    dev_scores:
      LAS: 79.11
      UAS: 83.45
      UPOS: 95.59
      words: 1565
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 74448896
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on gl_treegal with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        - contractions
        dev_f1_without_and_with:
          sentences:
          - 93.1
          - 94.83
          contractions:
          - 96.75
          - 97.12
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 98.37
          - 98.91
          exceptions.json:
          - 99.55
          - 99.55
  gl_treegal.current:
    treebank: gl_treegal
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 518
      words: 13278
      licence: LGPL-LR
      credit: UD_Galician-TreeGal of UD 2.16, by Garcia, Marcos; Sánchez-Rodríguez, Xulia; Sarymsakova, Albina
      parts:
      - train
      sha256: 876f8ca1136df6af3f6632ec2ea2737e1d6c079cc5bc1e6a6010c91dca47beb3
    dev_scores:
      LAS: 79.62
      UAS: 84.03
      UPOS: 96.23
      words: 1565
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 74448896
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on gl_treegal.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        - contractions
        dev_f1_without_and_with:
          sentences:
          - 93.33
          - 95.0
          contractions:
          - 95.11
          - 95.45
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 98.59
          - 98.98
          exceptions.json:
          - 99.9
          - 99.9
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
  encoder.npz: 471ce90b8ee7f10407093df6eaff3c157c732d589f11ba7be7eff98b17d69e79
  fr_sequoia.classes.npz: 590cde16bf8b088849cfb4083255550d3170f441926561d99a14226419c94110
  fr_sequoia.confidence.json: c13bb7276bc9b3e8e3565c5285c8fb0c3156cc8f0d743475948fd3ffb50e6ed1
  fr_sequoia.current.classes.npz: 813317f0dbd03a59ae718a2666366898101807beb45b92d6c86d368be340b40f
  fr_sequoia.current.confidence.json: 43efd4d17aab1cfa3da960fc9419e72828d4c9b2dcba1236e9dfe1bb2e544bde
  fr_sequoia.current.dictionary.json.xz: 572a2707db2da85026c8eb4c566f8d5bb51787adf7b5d18348fccfd560a5f95a
  fr_sequoia.current.exceptions.json: 5047618a204f65c9a677d7a966348149d723fda8c9dfb5101ec116c4055891ad
  fr_sequoia.current.labels.json.xz: d51843843cea3b44de2ce17afc6ed9f623f19643492af0d66e73702ba8c0ceea
  fr_sequoia.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  fr_sequoia.current.prefixes.json.xz: f3715df7f443d26d549126e1c86b76ab3aa0bf2b913d9ba169645a98dbe42164
  fr_sequoia.current.refiner.json.xz: 6608fa3a04b99cdf1f509ebb4b55042e66904b6b8ca5b58eefef5de5627056bb
  fr_sequoia.current.tags.json.xz: 0c103ac34ae8e80c832c6a4a5ad35dce27bae0224c5b895513e130db8a2455f8
  fr_sequoia.current.treebank.npz: 02a235e030c15a1237159a5cbac582b1419aa9e206c5c4745e261a98c9ca2e45
  fr_sequoia.current.udpipe.model: b5962855c8f94d8c9ad6af8fa5e762da13206c4328d1e6a9805aeb70812fa8e9
  fr_sequoia.dictionary.json.xz: 9f4f096d5aac0076852023b2681bce035bc9acf50492cfbe144e027f82d9826c
  fr_sequoia.exceptions.json: 84fdf1ac9a87e6bbcba7edd935047e8f45ac59776e2b81fdebd1601063453b20
  fr_sequoia.labels.json.xz: 9490a338f155d341b21feba92e638b80ae9133f23d64adc89f777fda9ee39e5f
  fr_sequoia.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  fr_sequoia.prefixes.json.xz: 9e66d4685952043a2f2e633cf0815473721cd0b669ad10baa1b5f3595d15e038
  fr_sequoia.refiner.json.xz: d0646294110dacc5faf6320af83012f41f7606d9fe972d5860a9f09bb392bffe
  fr_sequoia.tags.json.xz: 114c78949993b9482270c055af29e5beddbca2fbfa476efe591b639f073ef766
  fr_sequoia.treebank.npz: 722d2f19ee025b7d52e7e210209ae6eb98fbfc79d14730f67eb4329a3c0a9a96
  fr_sequoia.udpipe.model: 3f359fa3e7cddfdbd41d3e109f0b3b8932f2616b7a959cec45b0af5953ede40e
  gl_treegal.classes.npz: a959cba1d065e80252c958db6b677e14432b306af998ac50094839ad7926cf41
  gl_treegal.confidence.json: 19d6a2bb8ddf8d9677d99bac747388ffb1a7d836c19757d286d175e577392827
  gl_treegal.current.classes.npz: d5d9f178a450084f9d0dc6702e546071b20e7621bff8501043c764a45246c845
  gl_treegal.current.confidence.json: 37bf179e6247c34f2103c81e39966e1e96cc000b967540364f267f34f0b078a1
  gl_treegal.current.exceptions.json: 4c674efe8cd606fb8ca566b2fcbadb7740bb131f105646c97aab085645858056
  gl_treegal.current.labels.json.xz: a315ad2e7be723660c3e7e6c633433679e4058fb5e4fc488de07a30559b6b179
  gl_treegal.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  gl_treegal.current.prefixes.json.xz: 40def42b7c69fb95208a231cb05e593d59f985e2b2b2175a8a29f2530d4eed6a
  gl_treegal.current.refiner.json.xz: ca6cfbc03928a24704cc425612196dd8cb4604d15c218e1f7c19aba09013a183
  gl_treegal.current.tags.json.xz: ea8a8b8e20783ad79fb5d0c477ae03b4217025d8399a4899033c81cd576a0e7f
  gl_treegal.current.treebank.npz: 27d97c3044f2306196786e6d66d9b7aff4d3b0ee483c828b3ff36b6c74c0ffe1
  gl_treegal.current.udpipe.model: ad6fb6a98e0a23871c3e1359c89dedd559fa67ca1d3864a83c1adf5fc882695b
  gl_treegal.exceptions.json: 4c674efe8cd606fb8ca566b2fcbadb7740bb131f105646c97aab085645858056
  gl_treegal.labels.json.xz: 7f14b2ee7cbd76412c48848cb67360a01b3ec92d162d3de8b6eb2e9fbfb973b7
  gl_treegal.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  gl_treegal.prefixes.json.xz: 4936fd1c16edc0f7af232d41b0ca2b009f09663d0fc02a752249d933209c4c45
  gl_treegal.refiner.json.xz: df1b10c224112d319e1c9de3320b334c03d5dcce5c89c7520a3e936108b7b885
  gl_treegal.tags.json.xz: 069b2e181b7307deced051b9a0b0e63d910b78375b4056dad25b66519421c905
  gl_treegal.treebank.npz: 12d6e288e8813d0211a2f2d70167dfda9dc3caed162bbd85727a2dc034ec4bb5
  gl_treegal.udpipe.model: ac6043d067afbfd64612b11d1a6a85a680728df46277b355e0669eefcb0e2d9f
  lexicon.json.xz: ebc6dec11fa5aa903b3b5017d8598a5e809eef58413ad91f986fb17d46b902b8
  perceptrons.npz: 57d031829d15138389c090b0ba1e150ba290a4eaab2cdea0616b73c616e64afa
  refiner.npz: aaeba0da0eece886138b545f6b8ba40a89ee9d7c87b988d87eafc260ecb938d5
  seen.bin: 7447e9fa8c6866e7dced6f2f808d224fa689272b568177f4c536978c15bf9427
  tagger.npz: d07152d4df0317bb11c988ed04f7a28c362164153c86fbae85fa832d64b1eafc
