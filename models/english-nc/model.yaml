format: 4
parser: covington
treebank: en_gum.current
tagger: own
training_data:
  sentences: 21263
  words: 405757
  licence: CC BY-NC-SA 4.0
  credit: the makers of the treebanks that this file names
dev_scores: {}
footprint:
  psegmor: 72351744
  raw: 75497472
provenance:
  built_by: scripts/build-models --device torch-cpu english-nc
treebanks:
  en_gum.current:
    treebank: en_gum
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 10924
      words: 197934
      licence: CC BY-NC-SA 4.0
      credit: UD_English-GUM of UD 2.16, by Peng, Siyao;Zeldes, Amir
      parts:
      - dev
      - train
      sha256: a9e24a6e3a471f84b13fc1f430270bb3ff064d344f7c17453b6116956b185a1f
      dictionary:
        name: WordNet 3.0
        licence: WordNet
        credit: 'WordNet 3.0 (WordNet): copyright 2006 by Princeton University, through spacy-lookups-data'
    dev_scores:
      LAS: 88.34
      UAS: 90.4
      UPOS: 97.7
      words: 3001
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 75497472
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on en_gum.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        - contractions
        dev_f1_without_and_with:
          sentences:
          - 96.18
          - 96.84
          contractions:
          - 99.01
          - 100.0
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.56
          - 99.56
  en_lines:
    treebank: en_lines
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 3490
      words: 64162
      licence: CC BY-NC-SA 4.0
      credit: UD_English-LinES of UD 2.0, by Ahrenberg, Lars
      parts:
      - dev
      - train
      sha256: 19845464aec7933329752b3a521d4bbe776c49b27058572740d8d68bbdaa4025
      sources:
      - name: en/tico19
        credit: TICO-19, Anastasopoulos et al. 2020
        teacher:
          model: best-nc/en_lines
          sha256: 6f3ec4fbb2518d0c4fd38cbaaaa476272b4dc5b3037613242c2cc19f180e8af5
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 626
        words: 17025
        weight: 1
        licence: CC0 1.0
        sha256: 6b3dddf1c06759704d23404b494f5d9e1856a9b17eeea7c423c09c46561f2402
      - name: en/eltec
        credit: ELTeC-eng, COST Action Distant Reading (CA16204)
        teacher:
          model: best-nc/en_lines
          sha256: 6f3ec4fbb2518d0c4fd38cbaaaa476272b4dc5b3037613242c2cc19f180e8af5
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 997
        words: 23506
        weight: 1
        licence: public domain
        sha256: a07261e4e7f32d673e43b785a6456726c86920e5fdbdbfba3768b6b8ad9c6bdf
      - name: en/pratham-books
        credit: Pratham Books authors and translators (named in each story)
        teacher:
          model: best-nc/en_lines
          sha256: 6f3ec4fbb2518d0c4fd38cbaaaa476272b4dc5b3037613242c2cc19f180e8af5
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 997
        words: 12841
        weight: 1
        licence: CC BY
        sha256: 6e0b6dc48cfea0abd6c090544d9fffa4b0fd8193b5c156de789c8bb489900d8b
      - name: en/african-storybook
        credit: African Storybook authors and translators (named in each story)
        teacher:
          model: best-nc/en_lines
          sha256: 6f3ec4fbb2518d0c4fd38cbaaaa476272b4dc5b3037613242c2cc19f180e8af5
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 997
        words: 11846
        weight: 1
        licence: CC BY
        sha256: bda5fecfd7e7e6d5d1f14d2b1f20790ce7bcf8083e7f6fd3baff7a484e2e10b5
      - name: en/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best-nc/en_lines
          sha256: 6f3ec4fbb2518d0c4fd38cbaaaa476272b4dc5b3037613242c2cc19f180e8af5
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 997
        words: 9300
        weight: 1
        licence: CC0 1.0
        sha256: db913e879caa262da79a17298184bdedd36f90544dfa3d2c6bc7f645acca0f9d
      - name: en/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best-nc/en_lines
          sha256: 6f3ec4fbb2518d0c4fd38cbaaaa476272b4dc5b3037613242c2cc19f180e8af5
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 997
        words: 8241
        weight: 1
        licence: CC BY 2.0 FR
        sha256: e98051a9ec0c95dc81040de1fec8854407cdbb29712dac0ca7800c2c8ba7cabd
    dev_scores:
      LAS: 83.12
      UAS: 86.87
      UPOS: 96.85
      words: 3016
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 75497472
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on en_lines with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 96.05
          - 96.37
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.88
          - 99.88
  en_lines.current:
    treebank: en_lines
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 4282
      words: 80223
      licence: CC BY-NC-SA 4.0
      credit: UD_English-LinES of UD 2.17, by Ahrenberg, Lars
      parts:
      - dev
      - train
      sha256: 135985f5e4a38b1ca35c93524d879169c763817c00ec6b2bf490e74f500c8710
      dictionary:
        name: WordNet 3.0
        licence: WordNet
        credit: 'WordNet 3.0 (WordNet): copyright 2006 by Princeton University, through spacy-lookups-data'
    dev_scores:
      LAS: 83.99
      UAS: 87.14
      UPOS: 97.72
      words: 3024
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 75497472
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on en_lines.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 97.21
          - 98.02
          contractions:
          - 100.0
          - 100.0
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 100.0
          - 100.0
  en_partut:
    treebank: en_partut
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 1318
      words: 32531
      licence: CC BY-NC-SA 4.0
      credit: UD_English-ParTUT of UD 2.0, by Bosco, Cristina; Sanguinetti, Manuela
      parts:
      - dev
      - train
      sha256: f2482fa519b9715ae5918f169570679c73ead5b3a4557ccd0c69e2036b2ddd12
      dictionary:
        name: WordNet 3.0
        licence: WordNet
        credit: 'WordNet 3.0 (WordNet): copyright 2006 by Princeton University, through spacy-lookups-data'
      sources:
      - name: en/tico19
        credit: TICO-19, Anastasopoulos et al. 2020
        teacher:
          model: best-nc/en_partut
          sha256: 45fcee762243889f5cb250471eb427d10dcbefc223e3113eed8099d3314765a6
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 627
        words: 17653
        weight: 1
        licence: CC0 1.0
        sha256: f827da074d037f42b0b8d25d74f5c8969cc73ea3dfdeecb9c17206fd9238bdb5
      - name: en/eltec
        credit: ELTeC-eng, COST Action Distant Reading (CA16204)
        teacher:
          model: best-nc/en_partut
          sha256: 45fcee762243889f5cb250471eb427d10dcbefc223e3113eed8099d3314765a6
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 998
        words: 24787
        weight: 1
        licence: public domain
        sha256: dcf20fd2e744dcd405ab63395a06e780ddc2495e7d7df6151b512c651bcb9250
      - name: en/pratham-books
        credit: Pratham Books authors and translators (named in each story)
        teacher:
          model: best-nc/en_partut
          sha256: 45fcee762243889f5cb250471eb427d10dcbefc223e3113eed8099d3314765a6
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 998
        words: 12488
        weight: 1
        licence: CC BY
        sha256: d4ecc8e43ead0e64b94ebc9dc9e821fc9522f9f7622f6d37195afd81150b7aef
      - name: en/african-storybook
        credit: African Storybook authors and translators (named in each story)
        teacher:
          model: best-nc/en_partut
          sha256: 45fcee762243889f5cb250471eb427d10dcbefc223e3113eed8099d3314765a6
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 998
        words: 11540
        weight: 1
        licence: CC BY
        sha256: 9e0f1cdc0e6937bd7a8b74649069fc427ae30895e7c6f54434b19a3d049c9a90
      - name: en/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best-nc/en_partut
          sha256: 45fcee762243889f5cb250471eb427d10dcbefc223e3113eed8099d3314765a6
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 998
        words: 9520
        weight: 1
        licence: CC0 1.0
        sha256: 87580d5cda21cb60db09f0048e35ec4ca84ade77d1b41fefc1a1814e38e53cab
      - name: en/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best-nc/en_partut
          sha256: 45fcee762243889f5cb250471eb427d10dcbefc223e3113eed8099d3314765a6
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 998
        words: 8313
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 65d03f3a31c18c362a5a68aafe26e3bbf2af1c6b2b15e51d7a9a93b0843db53c
    dev_scores:
      LAS: 85.82
      UAS: 89.18
      UPOS: 96.34
      words: 3005
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 75497472
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on en_partut with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 99.66
          - 100.0
          contractions:
          - 100.0
          - 100.0
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.68
          - 99.68
  en_partut.current:
    treebank: en_partut
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1249
      words: 30907
      licence: CC BY-NC-SA 4.0
      credit: UD_English-ParTUT of UD 2.16, by Bosco, Cristina; Sanguinetti, Manuela
      parts:
      - dev
      - train
      sha256: 40ff369150a9a0506b0a8ea2c3c1b53329922e49661a7ef4a22180f4c8e8fcac
      dictionary:
        name: WordNet 3.0
        licence: WordNet
        credit: 'WordNet 3.0 (WordNet): copyright 2006 by Princeton University, through spacy-lookups-data'
    dev_scores:
      LAS: 87.37
      UAS: 90.43
      UPOS: 96.05
      words: 3009
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 75497472
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on en_partut.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 99.68
          - 99.68
          contractions:
          - 97.14
          - 97.14
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 98.85
          - 98.85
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
  en_gum.current.classes.npz: 706593522cf3bf144e144ee688c1b3ba0d76d3b884ee592da052c2c3daedfd8a
  en_gum.current.confidence.json: f100a839a79847b1b05eb96043a7780593d1fa4e7bf4a494dd9571c1c74e1839
  en_gum.current.dictionary.json.xz: 04fc1f0b184e1bbc1e5ca8ca43177c5184bd772951ead0b3689c9052f1c8b725
  en_gum.current.exceptions.json: 1769f9e75a8a144858c6101631ff94e6d906698f803ed67e5e8dc11d6113ce1f
  en_gum.current.labels.json.xz: 8198aeb5bdbe53a8ca2d9d843060b545d0792984d9332e37e6506282a60ffb33
  en_gum.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  en_gum.current.refiner.json.xz: a4505d8b2ea0fffdbb53afef37374cdb5ef953443ccb6a2d7cb3c2df9fef074d
  en_gum.current.tags.json.xz: d19f811718764117f073c1834544c6eea9f37af8f87b2aaaac0e5f363d0e212d
  en_gum.current.treebank.npz: d1c9592041ac2ac75ad5089af6fb29aa8e75b9c2ed0b39bbc47730d012eb2273
  en_gum.current.udpipe.model: 474d9cf762493cbe0b7839b410863d22ebc015af3e18c65871451217c52f0939
  en_lines.classes.npz: 7570b27bdf5cfe4927e5ea553de9ba347d42f0900949f5872e32c4c70c120a25
  en_lines.confidence.json: 1c51c06a619700af7f6e4d1ccf5b67483c1043184cf42b41a8940a0cb524b429
  en_lines.current.classes.npz: 8682db84c2fef34dd805ebe51740b966efba29afeeff59131a92c2cd72d3f4ed
  en_lines.current.confidence.json: 8f5fdaa8fe7608ce6b9383033a504ce5e67a97b3e9557d1e6d1c0a6867b52c6c
  en_lines.current.dictionary.json.xz: fced3d24cb82ee09801b20d1fd60fa69463350526d384606286e231ee612ce29
  en_lines.current.exceptions.json: 87f8494fa9dd44e45f0dd1d44c77343e2f4191aa479f9450e9e4d4e629c2d709
  en_lines.current.labels.json.xz: 5e496996a9fce34c01d84de18e87e2752a5b9b09d882c041e9fb803dc386a2fd
  en_lines.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  en_lines.current.refiner.json.xz: 4163ef7c2e414b9e1ead714f2b158cd002a49cf044048e6f56a1e9aa4bb873fb
  en_lines.current.tags.json.xz: 9bd9d93d93eccb0e032016690635196a7a8489bfb2e4b382f34638d85a3bda24
  en_lines.current.treebank.npz: ba2f7326757ec6e1c2d59e81aad0da5ba2b693bed1eb17005b9a8e405fb98c0b
  en_lines.current.udpipe.model: 134d1831b1badc6702bf896a8fc11d7f95bc54c910ac122b53ca2a7354f25fea
  en_lines.exceptions.json: 172d4ab6bc95a0395091fa70e35be437e995ffc39864a1a2af9dc6fd43c86a90
  en_lines.labels.json.xz: 152ad0b9e52c09e6caebbb88ca06e8ae7bb308a9137471951a24cf658bc92841
  en_lines.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  en_lines.refiner.json.xz: 625a8142159b180bae481fb0ad3a0c8a9d31ba332a652cbfc5abd1cb0de69c21
  en_lines.tags.json.xz: c6986405bfcc77da57c4c017a1f5ed9c026337d22e8a9ad3730d52f24f1e3ee9
  en_lines.treebank.npz: a50c62c5a51acfe89de3a03417475fec8f479a9bf55c9215fd89697d8884757f
  en_lines.udpipe.model: b5aa3999640ce7ce4201c44ff2bb55aafd4c85c14c18b8f65d793ccc4c74f150
  en_partut.classes.npz: 8b7d4bc48c39458b94260a9d922ca2839f14c1f1eca08b666b7c21072046c3d6
  en_partut.confidence.json: f70833d6b403738e8e04647d47a41476efd3598886acf9ff9baa677735f4384b
  en_partut.current.classes.npz: 546bbc80930b0304d69cd0486d9c2c7101da5122fab4c8a9f0cf8a1acc7c2399
  en_partut.current.confidence.json: 69efb2acc4945ddb32c4f8a2dc423c46cc27cbaf736293725919f410f322ad8d
  en_partut.current.dictionary.json.xz: b583c4d86fbe75f73935c2bd832b3a261a23372b5f6cad8b42cc0511617ae794
  en_partut.current.exceptions.json: ee2346b72058011727ba405bdc025b416dc3da0665b6e8b9708cc5c8ae063d93
  en_partut.current.labels.json.xz: 3f44857209f71b1e7d597f28885c6cef088ec503d1e2cf56c41415c859d4e449
  en_partut.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  en_partut.current.tags.json.xz: 93c7b3260fc51fd401d166d4013245a353564eadc7fe12b02bd7cb4cef88f8d1
  en_partut.current.treebank.npz: 2505c2f81046b3d7121ce0cac28c249466b0b3e3e5e61808f30fc6c8e4404ca8
  en_partut.current.udpipe.model: 5f81b5d599ba96cf5ea593bc40def8cef757a5e04be2e9b73103fe37213cab6f
  en_partut.dictionary.json.xz: fef00662955caa574764b346bc85d7ac5681d802c8d2a89c363d1fc77c8d3aaf
  en_partut.exceptions.json: e124de4f1f455372073128b9ef33358e1d831bc312fa45d0a24818b8dfe8ece1
  en_partut.labels.json.xz: 88e6650e7b42d3e8ad013e67c7efdc6e20f0cf6c34745158b2a3425cfc4c059e
  en_partut.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  en_partut.refiner.json.xz: 4f889d272495eaf9fc2d1b571dfe7fbaedf3c208e1284db3a6428da9ca4b6f14
  en_partut.tags.json.xz: fcc177227ce6c324cafcdc48b5477ca1ac6659997da83d7ee4a74aa3e1f072f3
  en_partut.treebank.npz: 453f334e0a86e674a9da71d8236ac2de30da3a60ec8bf46ad2ccab463625a47d
  en_partut.udpipe.model: 2008c73ac746832528240ed8986ac0bea95f55754bb7b6009960fafa1229a726
  encoder.npz: e89af4e16301c3573e5ed8028165a39659e2642863aea5b7bc2968ed547509bf
  lexicon.json.xz: bad9743c4ceb834d24112e73c24b538e77bfbfe71d947ba121cc3210831b4a29
  perceptrons.npz: e892a3f173693e1a032fec4f634e2773a43530fd0232d10c273e4074d1944e5e
  refiner.npz: 6cc608c9cfbccbbb90074924f597a0a3968accf0e95afb8d6ca5e73f1cf6f147
  seen.bin: f34299243181ad013f1486c3c5a3c65ee9bacf08f6a50257a9fb473bd19d34f1
  tagger.npz: 30c615b3236672c84f578e8ad22a8e7c727a29ac118f8936b61cef1f0ac519d9
