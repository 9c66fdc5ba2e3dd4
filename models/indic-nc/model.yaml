format: 4
parser: covington
treebank: hi_hdtb.current
tagger: own
training_data:
  sentences: 16231
  words: 345989
  licence: CC BY-NC-SA 4.0
  credit: the makers of the treebanks that this file names
dev_scores: {}
footprint:
  psegmor: 73400320
  raw: 87031808
provenance:
  built_by: scripts/build-models --device torch-cpu indic-nc
treebanks:
  hi_hdtb.current:
    treebank: hi_hdtb
    conventions: current
    scripts:
    - Devanagari
    training_data:
      sentences: 14814
      words: 312956
      licence: CC BY-NC-SA 4.0
      credit: UD_Hindi-HDTB of UD 2.12/2.13 (copy of 2024-01), by Bhat, Riyaz Ahmad; Zeman, Daniel
      parts:
      - dev
      - train
      sha256: 9db3caab8fe60744fbaf69625c07bd2ecd53d0e7781fd5aafa744a908e941a07
      sources:
      - name: hi/global-asp
        credit: Global African Storybook Project authors and translators (named in each story)
        teacher:
          model: best-nc/hi_hdtb.current
          sha256: ae6ea86c5a5ced0cc780bc8d62fb5f36f5e5911aefec974364e6de048e464764
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 818
        words: 10929
        weight: 1
        licence: CC BY
        sha256: 1d5a7a23a4f482a9ab7f3c57b91f5e09c000561ae2ecba2f86ebe1b8b211a38a
      - name: hi/tico19
        credit: TICO-19, Anastasopoulos et al. 2020
        teacher:
          model: best-nc/hi_hdtb.current
          sha256: ae6ea86c5a5ced0cc780bc8d62fb5f36f5e5911aefec974364e6de048e464764
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1694
        words: 52337
        weight: 1
        licence: CC0 1.0
        sha256: 39c0f995acadb2c09ec84b8c9c9dd23a5393afb63c3811e5b76de55b1c7060ce
      - name: hi/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best-nc/hi_hdtb.current
          sha256: ae6ea86c5a5ced0cc780bc8d62fb5f36f5e5911aefec974364e6de048e464764
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1694
        words: 12408
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 6c53f7dd09f179f02e516ffd41f86fc3c9c282d871616a5deff8b3815376c70c
      - name: hi/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best-nc/hi_hdtb.current
          sha256: ae6ea86c5a5ced0cc780bc8d62fb5f36f5e5911aefec974364e6de048e464764
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1694
        words: 16936
        weight: 1
        licence: CC0 1.0
        sha256: 9a2db8d8057a54735f793661bda1351efdf64964fe475f39bac51fc934da082f
      - name: hi/pratham-books
        credit: Pratham Books authors and translators (named in each story)
        teacher:
          model: best-nc/hi_hdtb.current
          sha256: ae6ea86c5a5ced0cc780bc8d62fb5f36f5e5911aefec974364e6de048e464764
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1694
        words: 20379
        weight: 1
        licence: CC BY
        sha256: a660d7d90f6967df8b44a6d91fd36064e18a0297b4cde0c6cf624169d14a693e
    dev_scores:
      LAS: 89.3
      UAS: 93.09
      UPOS: 97.17
      words: 3008
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 87031808
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on hi_hdtb.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 98.22
          - 98.57
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.75
          - 99.8
  ur_udtb.current:
    treebank: ur_udtb
    conventions: current
    scripts:
    - Arabic
    training_data:
      sentences: 494
      words: 13104
      licence: CC BY-NC-SA 4.0
      credit: UD_Urdu-UDTB of UD 2.15, by Bhat, Riyaz Ahmad; Zeman, Daniel
      parts:
      - dev
      sha256: 86d401ffdb0782289691ba567afb473c8728e8bcb051a2a7ff850e99bd66b18c
    dev_scores:
      LAS: 81.52
      UAS: 87.07
      UPOS: 94.52
      words: 1477
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 87031808
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on ur_udtb.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 100.0
          - 100.0
  ur:
    treebank: ur
    conventions: '2017'
    scripts:
    - Arabic
    training_data:
      sentences: 494
      words: 13104
      licence: CC BY-NC-SA 4.0
      credit: UD_Urdu-UDTB of UD 2.0, by Bhat, Riyaz Ahmad; Zeman, Daniel
      parts:
      - dev
      sha256: 3f3cfa0ccf3d2159a560a312209d8834622b97e999191bc101f14f76e8bdb719
      sources:
      - name: ur/global-asp
        credit: Global African Storybook Project authors and translators (named in each story)
        teacher:
          model: best-nc/ur
          sha256: a5b579dadaa3a7572ebefe8702510e6e9353923079989b6c18eb88ec2190cc2f
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 872
        words: 11289
        weight: 1
        licence: CC BY
        sha256: 5924c1fec85703ce0acebb6263f8606217e61e82b7a9190d4367726cbf89b72a
      - name: ur/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best-nc/ur
          sha256: a5b579dadaa3a7572ebefe8702510e6e9353923079989b6c18eb88ec2190cc2f
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1721
        words: 14291
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 260c3bc05ac539a629614b0c822278e8da55f3c5eef857352d4be63f73f2b511
      - name: ur/tico19
        credit: TICO-19, Anastasopoulos et al. 2020
        teacher:
          model: best-nc/ur
          sha256: a5b579dadaa3a7572ebefe8702510e6e9353923079989b6c18eb88ec2190cc2f
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1815
        words: 59384
        weight: 1
        licence: CC0 1.0
        sha256: 77f65723e606ab70fd08c12379d9045124dc0e6cfdbf3108b83c25134e589996
      - name: ur/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best-nc/ur
          sha256: a5b579dadaa3a7572ebefe8702510e6e9353923079989b6c18eb88ec2190cc2f
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 2824
        words: 24901
        weight: 1
        licence: CC0 1.0
        sha256: c5a4012ca44985ca0edde39acebf2661be9ebb82e36598d4571b293fc9ae7f6a
    dev_scores:
      LAS: 82.26
      UAS: 87.54
      UPOS: 94.79
      words: 1477
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 87031808
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on ur with spelling noise: 500 steps at size 24'
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 100.0
          - 100.0
  ta_ttb.current:
    treebank: ta_ttb
    conventions: current
    scripts:
    - Tamil
    training_data:
      sentences: 429
      words: 6825
      licence: CC BY-NC-SA 4.0
      credit: UD_Tamil-TTB of UD 2.17, by Ramasamy, Loganathan; Zeman, Daniel
      parts:
      - dev
      - train
      sha256: 78a720cb2190c392305a13e9d2776ad2f72738adec7772ad6057a787ef8f32ce
      sources:
      - name: ta/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best-nc/ta_ttb.current
          sha256: 5cdad89ff2f52c0d32b15fe484a361c04268a6e28a084f3eee049e65e7da9b12
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 283
        words: 1485
        weight: 1
        licence: CC BY 2.0 FR
        sha256: e9e8288c59fff811e32d7feba89044afd6993e63c0b618d46003a5f4a38af352
      - name: ta/tico19
        credit: TICO-19, Anastasopoulos et al. 2020
        teacher:
          model: best-nc/ta_ttb.current
          sha256: 5cdad89ff2f52c0d32b15fe484a361c04268a6e28a084f3eee049e65e7da9b12
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 991
        words: 24702
        weight: 1
        licence: CC0 1.0
        sha256: 17d162c764b8801117e8e06accd23459291cf98da26723fc71c40e7491fc2250
      - name: ta/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best-nc/ta_ttb.current
          sha256: 5cdad89ff2f52c0d32b15fe484a361c04268a6e28a084f3eee049e65e7da9b12
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 991
        words: 6063
        weight: 1
        licence: CC0 1.0
        sha256: c387df65259b677941705b6c07a4485a3fd218284b92ce922edb5e16cc0196cd
      - name: ta/pratham-books
        credit: Pratham Books authors and translators (named in each story)
        teacher:
          model: best-nc/ta_ttb.current
          sha256: 5cdad89ff2f52c0d32b15fe484a361c04268a6e28a084f3eee049e65e7da9b12
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 992
        words: 9286
        weight: 1
        licence: CC BY
        sha256: 1fed8182aaac9a4752a945d9b56baac6c523b31b3772f9de319a07dc1dd7ef2a
      - name: ta/commonvoice-wiki
        credit: Mozilla Common Voice; Wikipedia contributors
        teacher:
          model: best-nc/ta_ttb.current
          sha256: 5cdad89ff2f52c0d32b15fe484a361c04268a6e28a084f3eee049e65e7da9b12
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 992
        words: 9258
        weight: 1
        licence: CC0 1.0
        sha256: 55e2246a5cefb4fa3f5f47920b921bd5cb71063d886d9d6b19ecfb2a8bf48c05
    dev_scores:
      LAS: 69.1
      UAS: 78.49
      UPOS: 86.96
      words: 767
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 87031808
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on ta_ttb.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 99.03
          - 100.0
          contractions:
          - 78.26
          - 78.26
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 100.0
          - 100.0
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
  max_vocabulary: 20000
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
  encoder.npz: 5c4f9c9853966b313dac4a95e3865db3e273d9a9fb4c8183989ab2503f85dfa5
  hi_hdtb.current.classes.npz: f9e054e6bf6806123769b864099c2ce5e055fc46d27d22bc0c9c9de9de0c4bad
  hi_hdtb.current.confidence.json: d7b60abfa1cd0768179162154d795722d23c46172f18d6a084dbdb189ba8da7b
  hi_hdtb.current.exceptions.json: 483e5178f0b29fd271aab91085bb78fb7bcf7a4bcdee763da320df971e3c4502
  hi_hdtb.current.labels.json.xz: 925b30137714b35db4d0b3420faf80df33feb3b9e8ebb8e9f943fb6878a42985
  hi_hdtb.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  hi_hdtb.current.refiner.json.xz: a9fb5e52f7bf3523be86f7a47d302e022c6368560ba2dc7fa2628cacbe16f512
  hi_hdtb.current.spacing.json: 20e3071533c193ff8dfa8436c38be6a3534a775796ab96fe498320a27eb18128
  hi_hdtb.current.tags.json.xz: cb741e808a95714d1107d68e0cd3ab83e7b0c4d71a83ed0cee94e3abb416c980
  hi_hdtb.current.treebank.npz: 06ad65f6fb54467b1b08408021cecf1b25c135fc7ed8470872d6e11281932cdc
  hi_hdtb.current.udpipe.model: d3db7dc15656978e452ecaf2c30d8e9aefd2428cf4f0785f1b1d3da5ec802b3a
  lexicon.json.xz: d575e54f77c2458c7b787577720c153024053273537deb8b62e4181ae823aecf
  perceptrons.npz: d1a76ab13781595e50579ce5221744b11e3b96798778a6023e690ada4dca183b
  refiner.npz: e054e89ae9e0c7c5d503e44c23ed2e8de83a58961050f41c3b33b47c4d29f78d
  seen.bin: 9a47781d81380d0ea8afc848c04cbbe374b8daa4c7e88fab6a53294a613f671a
  ta_ttb.current.classes.npz: 9940ea8105c6f2de364c1ee80cde9c6c657cabbe78f55a742d630eed0dd9e14c
  ta_ttb.current.confidence.json: fde33af9ba48131bed5ce17ce9324a85c02724f3318d8cbde348ea43a984bc52
  ta_ttb.current.exceptions.json: 28d931c5225513be92666da7e5269702a87f4a1be2aa7085852d309f0560b681
  ta_ttb.current.labels.json.xz: 00644ca6b4a83e55737385150185fc47ad3d7ca8b89939171ba060e87b6cce94
  ta_ttb.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  ta_ttb.current.refiner.json.xz: cad761b34c0533407a400abb0fb4d317f16a7f935dfd697efe98a28437e1356d
  ta_ttb.current.tags.json.xz: 01b1925bab90a4bd270b1655e562aed3f5c1db7ddbdae8314408c5728c1ca032
  ta_ttb.current.treebank.npz: 1215e6fa767510e63fe0d523fed462e7a0bc00c22495c5de998d8e02fa1a12ad
  ta_ttb.current.udpipe.model: 0a7482d582afc359a2e693cc10989436c5ccfa88efe1a08f261e709a376bc7fb
  tagger.npz: dbf3014a8ceced82912c878e6d4e6919ca15ef76057c8a4d5effd0412224bc35
  ur.classes.npz: fbdf8be8ae6618e954951675a125f872b37bac66fc682c49f2eae0793bc92b96
  ur.confidence.json: 90d799f6e954e6a29337217b4d72041c639650d83f3247b06b6969c2940eada6
  ur.exceptions.json: 42d91d74bfb4ba12580471ea24ec6c317077e1bbb82289a62a79b4ebdc253339
  ur.labels.json.xz: 61a89163d1562b25e6be3a5ac9862467ff7a25a9f5af7bd2c9f64dff4fac6b21
  ur.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  ur.tags.json.xz: 622e755c87854b6ecc699620a4bc0a8c44634e1f9b853a816f7fc38c9dd400ee
  ur.treebank.npz: ae13bf9c2e020a48cab38be06cd9af33528f53c1778ccc945e27a0c153553845
  ur.udpipe.model: a6d625c30bdbb792a0b0bd41559e820bec687890dd6357c4a2a5619b42a3fcd7
  ur_udtb.current.classes.npz: 09890e96e04239e8f401aa03569f8755e8195e7f1c482deb89c5cc2fbe883653
  ur_udtb.current.confidence.json: d756974cf454a5654a0a568cd2f9985cc859f1787ff70a01d703173e90cc1a48
  ur_udtb.current.exceptions.json: 42d91d74bfb4ba12580471ea24ec6c317077e1bbb82289a62a79b4ebdc253339
  ur_udtb.current.labels.json.xz: 3834a8608b8f79f7d9cb3c0a086a8597316da232e779911cf78401e119ee5670
  ur_udtb.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  ur_udtb.current.tags.json.xz: c0ec78a762f0a96cf451240bb01ac402912a3d68bbdef74f3fe0b70b7d36a994
  ur_udtb.current.treebank.npz: d4e10b4ecdc61281ad0abf7f4c2131a5180abbc73518d21c1014b6e333d2a8a8
  ur_udtb.current.udpipe.model: cd27beb6ae11155407ca36a095ccc54df2b3ba270b232b2080fbb9706165ddd4
