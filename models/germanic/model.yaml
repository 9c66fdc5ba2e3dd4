format: 3
parser: covington
treebank: de_gsd.current
tagger: own
training_data:
  sentences: 15139
  words: 264037
  licence: CC BY-SA 4.0
  credit: the makers of the treebanks that this file names
dev_scores: {}
footprint:
  psegmor: 72351744
  raw: 85983232
provenance:
  built_by: scripts/build-models --device torch-cpu germanic
  networks: tagger, parser and second stage trained in PyTorch, on all the data named here
treebanks:
  de_gsd.current:
    treebank: de_gsd
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 721
      words: 11093
      licence: CC BY-SA 4.0
      credit: UD_German-GSD of UD 2.16, by Petrov, Slav; Seeker, Wolfgang; McDonald, Ryan; Nivre, Joakim; Zeman,
        Daniel; Boyd, Adriane; Blaschke, Verena
      parts:
      - dev
      sha256: 95c38174449fb0ad643a83d79b0439e214771a2e010bb3029acf9bab00b812bb
    dev_scores:
      LAS: 74.33
      UAS: 80.55
      UPOS: 92.25
      words: 1239
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 85983232
    provenance:
      tokenizer: UDPipe's GRU, trained on de_gsd.current with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 95.31
          - 97.67
          contractions:
          - 100.0
          - 100.0
  da:
    treebank: da
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 500
      words: 9286
      licence: CC BY-SA 4.0
      credit: UD_Danish-DDT of UD 2.0, by Johannsen, Anders; Martínez Alonso, Héctor; Plank, Barbara
      parts:
      - dev
      sha256: cd6ecbbbfe79192e2652d9e760d3b4786a4ffdd3a24d1af2e9a7447da8fdd51e
    dev_scores:
      LAS: 66.76
      UAS: 72.53
      UPOS: 93.18
      words: 1041
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 85983232
    provenance:
      tokenizer: UDPipe's GRU, trained on da with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 94.4
          - 97.56
  nl:
    treebank: nl
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 647
      words: 10285
      licence: CC BY-SA 4.0
      credit: UD_Dutch-Alpino of UD 2.0, by Zeman, Daniel; Žabokrtský, Zdeněk
      parts:
      - dev
      sha256: f959366ee1b4c63c6e660196c9b6f625ff2d1af93c995fafd90c1f6e6d646397
    dev_scores:
      LAS: 69.91
      UAS: 76.3
      UPOS: 91.73
      words: 1173
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 85983232
    provenance:
      tokenizer: UDPipe's GRU, trained on nl with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
  nl_lassysmall:
    treebank: nl_lassysmall
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 686
      words: 9437
      licence: CC BY-SA 4.0
      credit: UD_Dutch-LassySmall of UD 2.0, by Bouma, Gosse; van Noord, Gertjan
      parts:
      - dev
      sha256: b25b877d437ae46ae800569b9dbc3c5c12515e8b647e79919f482a887f01f4d5
    dev_scores:
      LAS: 78.78
      UAS: 82.91
      UPOS: 95.4
      words: 1065
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 85983232
    provenance:
      tokenizer: UDPipe's GRU, trained on nl_lassysmall with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 86.42
          - 86.96
  sv:
    treebank: sv
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 465
      words: 8796
      licence: CC BY-SA 4.0
      credit: UD_Swedish-Talbanken of UD 2.0, by Nivre, Joakim; Smith, Aaron
      parts:
      - dev
      sha256: 92753a522b96b47444f8f50577eb20a8d027d4efaf4a8aaa740bf833dc927f7d
    dev_scores:
      LAS: 68.33
      UAS: 74.73
      UPOS: 94.61
      words: 1001
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 85983232
    provenance:
      tokenizer: UDPipe's GRU, trained on sv with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 95.12
          - 95.12
  af_afribooms.current:
    treebank: af_afribooms
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1384
      words: 36192
      licence: CC BY-SA 4.0
      credit: UD_Afrikaans-AfriBooms of UD 2.18, by Dirix, Peter; Augustinus, Liesbeth; van Niekerk, Daniel
      parts:
      - train
      - dev
      sha256: 189bce22230de8657041d918882c26406b3017e94f714919a8c1ccb3f844ed55
    dev_scores:
      LAS: 78.12
      UAS: 83.38
      UPOS: 96.44
      words: 3003
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 85983232
    provenance:
      tokenizer: UDPipe's GRU, trained on af_afribooms.current with spelling noise in PyTorch, for 400 steps at
        size 24
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
  da_ddt.current:
    treebank: da_ddt
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 500
      words: 9286
      licence: CC BY-SA 4.0
      credit: UD_Danish-DDT of UD 2.17, by Johannsen, Anders; Martínez Alonso, Héctor; Plank, Barbara
      parts:
      - dev
      sha256: 632c0212f3094703c143e651d974d62f91049e5181389a79770414a8763048ee
    dev_scores:
      LAS: 69.55
      UAS: 75.12
      UPOS: 93.08
      words: 1041
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 85983232
    provenance:
      tokenizer: UDPipe's GRU, trained on da_ddt.current with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 95.16
          - 96.77
  fo_farpahc.current:
    treebank: fo_farpahc
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1197
      words: 28812
      licence: CC BY-SA 4.0
      credit: UD_Faroese-FarPaHC of UD 2.16, by Arnardóttir, Þórunn; Hafsteinsson, Hinrik; Sigurðsson, Einar Freyr;
        Ingason, Anton Karl; Rögnvaldsson, Eiríkur; Wallenberg, Joel C.
      parts:
      - train
      - dev
      sha256: 97bf3b755c40f8903f2b0ad1d6f48f8ee6f00e9e2b81bf2675e655e4ae49878c
    dev_scores:
      LAS: 80.09
      UAS: 84.58
      UPOS: 96.4
      words: 3028
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 85983232
    provenance:
      tokenizer: UDPipe's GRU, trained on fo_farpahc.current with spelling noise in PyTorch, for 400 steps at size
        24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 95.97
          - 97.94
          contractions:
          - 0.0
          - 0.0
  is_gc.current:
    treebank: is_gc
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 446
      words: 9577
      licence: CC BY-SA 4.0
      credit: UD_Icelandic-GC of UD 2.16, by Þorsteinsson, Vilhjálmur; Óladóttir, Hulda; Arnardóttir, Þórunn; Þórðarson,
        Sveinbjörn; Símonarson, Haukur Barri; Ásgeirsdóttir, Katla
      parts:
      - dev
      sha256: 882b6e93dc8521fb98d267702e42beed40772c056ae23ced6492fe41aaaea51f
    dev_scores:
      LAS: 58.91
      UAS: 67.59
      UPOS: 83.89
      words: 1117
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 85983232
    provenance:
      tokenizer: UDPipe's GRU, trained on is_gc.current with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 94.34
          - 94.34
  nds_lsdc.current:
    treebank: nds_lsdc
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 449
      words: 10485
      licence: CC BY-SA 4.0
      credit: UD_Low_Saxon-LSDC of UD 2.17, by Siewert, Janine
      parts:
      - train
      sha256: 87383b26ddf08fb5defad6392f3a5e0887421c1bdda73007bbc4cfdfef4f4d47
    dev_scores:
      LAS: 61.29
      UAS: 70.29
      UPOS: 88.88
      words: 1178
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 85983232
    provenance:
      tokenizer: UDPipe's GRU, trained on nds_lsdc.current with spelling noise in PyTorch, for 400 steps at size
        24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 92.16
          - 94.23
  nl_alpino.current:
    treebank: nl_alpino
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 645
      words: 10352
      licence: CC BY-SA 4.0
      credit: UD_Dutch-Alpino of UD 2.16, by Zeman, Daniel; Žabokrtský, Zdeněk; Bouma, Gosse; van Noord, Gertjan
      parts:
      - dev
      sha256: df0ade622b89577f5d2f52a1334a992d6a7cd602b914b37b950d29407a59cf35
    dev_scores:
      LAS: 78.39
      UAS: 83.06
      UPOS: 96.37
      words: 1157
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 85983232
    provenance:
      tokenizer: UDPipe's GRU, trained on nl_alpino.current with spelling noise in PyTorch, for 400 steps at size
        24
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
  nl_lassysmall.current:
    treebank: nl_lassysmall
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1314
      words: 24121
      licence: CC BY-SA 4.0
      credit: UD_Dutch-LassySmall of UD 2.16, by Bouma, Gosse; van Noord, Gertjan
      parts:
      - dev
      sha256: a67b966d386a19af04a454f42f9296d8fde89c70e56e6fb0fb59c57dc3c6bdea
    dev_scores:
      LAS: 75.41
      UAS: 80.1
      UPOS: 94.07
      words: 2713
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 85983232
    provenance:
      tokenizer: UDPipe's GRU, trained on nl_lassysmall.current with spelling noise in PyTorch, for 400 steps at
        size 24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 94.49
          - 96.36
  no_bokmaal.current:
    treebank: no_bokmaal
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 2200
      words: 33322
      licence: CC BY-SA 4.0
      credit: UD_Norwegian-Bokmaal of UD 2.16, by Øvrelid, Lilja; Jørgensen, Fredrik; Hohle, Petter; Tollersrud,
        Thea; Dale, Ingerid Løyning; Solberg, Per Erik; Kåsen, Andre
      parts:
      - dev
      sha256: 212798f2bd9f79fa38a1c666b3ae14657500b5c0e2b80cde8c50602fce73e8af
    dev_scores:
      LAS: 83.76
      UAS: 87.29
      UPOS: 95.27
      words: 3005
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 85983232
    provenance:
      tokenizer: UDPipe's GRU, trained on no_bokmaal.current with spelling noise in PyTorch, for 400 steps at size
        24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 96.22
          - 96.45
  no_nynorsk.current:
    treebank: no_nynorsk
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1701
      words: 28174
      licence: CC BY-SA 4.0
      credit: UD_Norwegian-Nynorsk of UD 2.17, by Øvrelid, Lilja; Jørgensen, Fredrik; Hohle, Petter; Tollersrud,
        Thea; Dale, Ingerid Løyning; Solberg, Per Erik; Kåsen, Andre
      parts:
      - dev
      sha256: 7b13a2e4de797acbd95ab606d426529a47314d5f59e8141e0e0c175ecab1dc54
    dev_scores:
      LAS: 79.7
      UAS: 84.37
      UPOS: 94.7
      words: 3020
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 85983232
    provenance:
      tokenizer: UDPipe's GRU, trained on no_nynorsk.current with spelling noise in PyTorch, for 400 steps at size
        24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 96.49
          - 97.39
  sv_talbanken.current:
    treebank: sv_talbanken
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 465
      words: 8796
      licence: CC BY-SA 4.0
      credit: UD_Swedish-Talbanken of UD 2.17, by Nivre, Joakim; Smith, Aaron; Norrman, Victor
      parts:
      - dev
      sha256: 560e367e06fe41a918941e0ca46a93ce600c524ab56ffebfcbbf6a21e3eabd78
    dev_scores:
      LAS: 74.03
      UAS: 81.02
      UPOS: 93.11
      words: 1001
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 85983232
    provenance:
      tokenizer: UDPipe's GRU, trained on sv_talbanken.current with spelling noise in PyTorch, for 400 steps at
        size 24
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 95.12
          - 95.12
  yi_yitb.current:
    treebank: yi_yitb
    conventions: current
    scripts:
    - Hebrew
    training_data:
      sentences: 1819
      words: 16023
      licence: CC BY-SA 4.0
      credit: UD_Yiddish-YiTB of UD 2.17, by Andrews, Kirk
      parts:
      - train
      - dev
      sha256: 133bbffd3755163cdc4eeb94a3cbb5aed5c7aec539641d47444fff457d296b31
    dev_scores:
      LAS: 75.46
      UAS: 81.61
      UPOS: 92.34
      words: 1789
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 85983232
    provenance:
      tokenizer: UDPipe's GRU, trained on yi_yitb.current with spelling noise in PyTorch, for 400 steps at size
        24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 98.35
          - 99.35
          contractions:
          - 91.43
          - 91.43
settings:
  preset: default
  epochs: 7
  kept_epoch: 7
  word_dropout: 1.0
  input_dropout: 0.1
  tag_noise: 0.3
  column_dropout: 0.2
  tag_dropout: 0.5
  spelling_noise: 0.1
  letter_dropout: 0.01
  sentence_letter_dropout: 0.05
  min_count: 2
  max_vocabulary: 30000
  max_words: 12000
  prefixes: 4
  suffixes: 5
  trigrams: 8
  categories: true
  whole_feats: false
  batches_per_epoch: 50
  max_batch_words: 600
  word_size: 48
  affix_size: 80
  upos_size: 24
  xpos_size: 24
  feats_size: 32
  treebank_size: 24
  embedding_bits: 5
  treebank_dropout: 0.05
  encoder_layers: 0
  context_size: 192
  context_dropout: 0.2
  lstm_layers: 2
  lstm_units: 96
  own_tagger: true
  tagger_units: 96
  slots: 10
  distance_features: true
  move_units: 64
  label_units: 96
  monotonic: true
  attach_headless: true
  margin_loss: false
  exploration: 0.9
  aggressive: false
  patience: 3
  learning_rate: 0.007
  decay: true
  dropout: 0.15
  training_words: 1300000
  min_epochs: 20
  max_epochs: 100
  large_treebank_words: 0
  device: torch-cpu
  second_stage_epochs: 4
seed: 1
files:
  af_afribooms.current.classes.npz: 0c7ebfd42f602c81bb9192a2eda7f589eeaf7ea4abc07eddf5a7e150c3e40bbe
  af_afribooms.current.confidence.json: e9f3f1d60141cef5533b9ffeb1c0cde19c2dd288b7067077047cd124485be930
  af_afribooms.current.exceptions.json: 59fba97643fd8590cdfd0f56644164469e6f9e2ef981ed4e2f5a1510d5139751
  af_afribooms.current.labels.json.xz: 753fca354366274af043c4395dc3fc274f244bae83d8f0a3f2846dde43d1b9db
  af_afribooms.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  af_afribooms.current.tags.json.xz: 216cb67a30faefe1031963363357a46e8cc1282bf1cef342b62a8452afeffcde
  af_afribooms.current.treebank.npz: e0323ad4bf292e2019b892b2bd36e0295c6547456161494b5f1042bdaa12422a
  af_afribooms.current.udpipe.model: 2083ca010054715ae13dd7b4d12787aeb0736d8622c9ea80746a30eb64df2816
  da.classes.npz: 96ce0816449295a32484100467c7a61eec68aed151e779ba6e8d2de1d68890e4
  da.confidence.json: 8cf12c27d355a9cc87e84859eaacdee97cd4a25200ec11b14bbd7e6d680f9a22
  da.exceptions.json: 9126cfe9a0917baaf671a3f1572a845a4c6ee8e7406d20238f949c8f2eac1332
  da.labels.json.xz: a0a8a8c848e2c2b69563bf1a5f4c31649575ed2dc4483cd365e5db11c66daa83
  da.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  da.refiner.json.xz: 556f1ab38accb4b9d54f6334480d7acc151fb09ccd3451ad7c8c9fd94bec5062
  da.spacing.json: bd380edc93228857bbac28fcf9ec769cf2bc2297a7c67daa747a6b029f315225
  da.tags.json.xz: b5874c33697d6bbf9e603b85aed2b94d5528a20258b7377a7f90212b6c2b27ba
  da.treebank.npz: b619528a2e8511c38fcf0b77c1e507c1dca119898cd972ad26cf6264d9561bfc
  da.udpipe.model: 7e1105e9c5d06a69f4f1f7de2f683fc1faf8644912b8f41303eb78d25cd754c1
  da_ddt.current.classes.npz: 4b0dc7f45c8c0d0d4662409b4f7b58a9030da3e6ce88985a2cd699896af87927
  da_ddt.current.confidence.json: 7fbb80c3440f7f9a8a7f78108723322a9f9cd0d15d95f4175073a97a85f2fecf
  da_ddt.current.exceptions.json: 9126cfe9a0917baaf671a3f1572a845a4c6ee8e7406d20238f949c8f2eac1332
  da_ddt.current.labels.json.xz: 8061731c44ee9a0ba64c9091646815f713855ba17ce89e998412a61ad39c23e8
  da_ddt.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  da_ddt.current.refiner.json.xz: 17ba535dd77a3f01f6faac869b93075383366918268a79f8fb9d1e7ac50c3259
  da_ddt.current.tags.json.xz: 6c90812062442062d18c396dc3cd0cf445e9abf6ba2ca0f548ec823dad79a239
  da_ddt.current.treebank.npz: 4816c275634dbfa5c4ef1fce28b54d4cbe9d3401d7886b8cd2bf201ac82d9610
  da_ddt.current.udpipe.model: 105d7c92f4f572392677531fceeecbc9c9accf059dde43b8e7165c3b59583f39
  de_gsd.current.classes.npz: a0b8084e5a3b79d53102e2e73993396f89342fd3070f3543ad993b1f09bd7cf7
  de_gsd.current.confidence.json: f61ea71bade2da2c2a9d19917d1662c11ab97f3c1d576095dbeb022e86c3da63
  de_gsd.current.exceptions.json: f761445f5dae8c9b27554f5908cea90f226641bd7869b24656126e2479d9ab52
  de_gsd.current.labels.json.xz: 418899829eca4bc55cd4ae1066ba0f43a0b938cf5856fb1a603f10e2429bf291
  de_gsd.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  de_gsd.current.refiner.json.xz: c89d29412d1485341127719fab7b59022be827ea8b6427fc7152b1d9a97a9995
  de_gsd.current.tags.json.xz: 179664077108998172ee586082e0659871d8ceeea00c08a5eecba88a487b2d02
  de_gsd.current.treebank.npz: 9e8f839fa7dc481235919b8dfde914ff7f4221ba19cb45066f98360751604d98
  de_gsd.current.udpipe.model: a441048ac66cac3fca1c61721478454b42dc923271815a3ba80c43e27a118a7e
  encoder.npz: 3b3bd3937fb282a066d5542a18c0ac25d4504cae7dafb0aa1678641fbf8be930
  fo_farpahc.current.classes.npz: a63890015479b34b37fe403fe3bc2d1218c569337fec4a49b7601bf049b328fe
  fo_farpahc.current.confidence.json: a8f41c9149482be7a6af0041d6285bdfb45e37226e8b7adcdb3979966bdb916f
  fo_farpahc.current.exceptions.json: 6e823bf2ab00634a306e65352f5724112532d8874caa109c9052863223f12d2c
  fo_farpahc.current.labels.json.xz: b077b058bacb8f0e940fe4bb137a00b7decb5a278c20db290c1aee66960aa4e2
  fo_farpahc.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  fo_farpahc.current.refiner.json.xz: 117cbad7307520a8e97e7cbe6ef7c05b14f6f8db4311fb9829d7eba8c6eadc44
  fo_farpahc.current.tags.json.xz: 6188918e3105f083480647d4c169532b3dc18649f37bde3c33df8931d45c45f6
  fo_farpahc.current.treebank.npz: 7fd2f147b71a631c3954c9dfeb87dff9c4c485096729b390576fcc895e974718
  fo_farpahc.current.udpipe.model: e31e043c6a4a5f75a2358b391c06d9d33b1ba4394fe58922380a19e0769f86bf
  is_gc.current.classes.npz: fc2b3dea592e015dbad2c516942f0209286a18d5db3ac372b60863cdc7ca59c2
  is_gc.current.confidence.json: 93c78f4764c16c9d44ebb5e90fe47ca879ec8c9fc4fb69feb53db3870ea77346
  is_gc.current.exceptions.json: 9fd091563b4eeefb3e0913ed0c0c066b896fd030924e10adf45f897f25dd9b86
  is_gc.current.labels.json.xz: 77e31928ca79581a0dd7fc8c73a5af65fbb02ce74d95e38aeebcdf45859ffd52
  is_gc.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  is_gc.current.tags.json.xz: e8b65bf1185023e3c335bfa752323d889121ddde92dab5e4de609e02651b429a
  is_gc.current.treebank.npz: ce70b0df6f29e0b44b55d4db6abfbb5ebee8b73db401147efd74c94b3d9413bf
  is_gc.current.udpipe.model: 5ff3b998fa075cb82a12b18029d44342e47cf3c23857b43d1734b1f3f4b329b1
  lexicon.json.xz: 6a11b02c31c24d39738582e3773b9dd73cdcbf4a8d6e90a71bf95da57c128031
  nds_lsdc.current.classes.npz: 86fc33d2b458a3b1ad7be18e3c0a552dc978e8b0afba9486963705190f48a148
  nds_lsdc.current.confidence.json: 7cc5663a12c7a845f2f18c548c27cace5a862bd85b5aeb8fe0ea29c30d18014f
  nds_lsdc.current.exceptions.json: da4f8b1ba61d7753ac25afb6376f2abd2218999c5ffc497472889fee7538ebb9
  nds_lsdc.current.labels.json.xz: 12c5f5c238eeeed87498e115d2f7e1f1560605a525bef7adb18c273f14ffff6a
  nds_lsdc.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  nds_lsdc.current.refiner.json.xz: 8bc71d0ea76bc3d259a1b9afec04ff413019202b2a2c5eade0a5af8adc2b1b43
  nds_lsdc.current.tags.json.xz: 96ca880db7ad36c2fe766158bc11cad1c2918607cc3e093ff928bd63e0593ff5
  nds_lsdc.current.treebank.npz: d6c966af32489b6b7f641c26f93702548d3b9fdeaa2c476b963fc70a8a0e330c
  nds_lsdc.current.udpipe.model: af71592c4bd187a77021831d1e6931dac1cd9f2236b9a2f4625a8c9b11ffe2b5
  nl.classes.npz: fd9b5598186acc641f00bc4e35fc7c3b4738e46371036f917d9e89cf14276937
  nl.confidence.json: 77af14e99c27aafa80e803bdda3f37b8b5d8c928f9595643e3fc61357ebeb552
  nl.exceptions.json: 13e9002e95b043624365df0b54d59c45e902e42520871d21be22b2587373e548
  nl.labels.json.xz: 5d67c72176271c32c3b38efbf53085bbdf9281e4b7c8ee3ce1635aaf413ce2d7
  nl.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  nl.tags.json.xz: f790cd25eb01d9676c0da45f4f35203482a1567dc2efa18f4e936b8af264c7dc
  nl.treebank.npz: ff53d69b627bb51ff551b9ede8a556c770fd7c395f424a5dad5f7c73a4d6a511
  nl.udpipe.model: 9686ca678c5fd9262fa048d03d4c34aaca3e57e0a405381db6ff3f85baa06237
  nl_alpino.current.classes.npz: 87105c5381ec4a75a3a2ca593b51514ef284ef93c260f632051018d0289dcb95
  nl_alpino.current.confidence.json: bacbf59d0e4909d83c58fda7490781dfaae5b6b2c5f6ed6cbb80d84ec7ea7005
  nl_alpino.current.exceptions.json: 13e9002e95b043624365df0b54d59c45e902e42520871d21be22b2587373e548
  nl_alpino.current.labels.json.xz: 4ae9c23e563418f58360979f187e100b09a20ee2044682ed28f8bd661ae04b67
  nl_alpino.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  nl_alpino.current.tags.json.xz: fc6bc62625831d7770324bf797c58558d37af74a38041af45558acf5b62234de
  nl_alpino.current.treebank.npz: a04036614d0944a0799b0086bcfe63f70be6a00bb6014e300e7a828af8a0aaa8
  nl_alpino.current.udpipe.model: 56a347cc356eeab2abdf8b0b41ce26616c35d185fded68dcccf234050ebca155
  nl_lassysmall.classes.npz: 2d302648e12f54b6d1d6b9e12b6dbcc5d0a23417939ffb3ce25e3848b9c7d0cb
  nl_lassysmall.confidence.json: b6f555c69fe79d03ab126ca5e3bb55811402750d607d5bd1a6dce4fddf1b6566
  nl_lassysmall.current.classes.npz: 77989a3e2839a6dce6d0f78a507cc7c935f9baee1286a21e5dbd0578c4d597c9
  nl_lassysmall.current.confidence.json: 1839ee42ddcd5686f89d652f705bc1ebf83eef93fbd67a5bf37dde05e21aeb76
  nl_lassysmall.current.exceptions.json: ad0b1b0108326b288f2b7db71edbe4723996290cfb1244420b264d9ec84332c2
  nl_lassysmall.current.labels.json.xz: 1b8b8d3a468e9ced7cd4e943d7e4352df697980c53178f5b88d149434f925bee
  nl_lassysmall.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  nl_lassysmall.current.refiner.json.xz: 7af8e4f2786b8bb483c896c2beb12cbd97cb2df0e43f87cb0673858f15d9594a
  nl_lassysmall.current.tags.json.xz: 46b5c01d07e69285283a9bf94092ce3671c54b00d0ab3a509d3bb717409c738b
  nl_lassysmall.current.treebank.npz: ace8b6a570b9f1019b98d1a156dbe8584e311ee99152a173299bd74d779d24db
  nl_lassysmall.current.udpipe.model: 1aaf8740bcdd217e4ac04597c02a22bb2f491998cb5df0f0c0fee0bf9cea5644
  nl_lassysmall.exceptions.json: 634071e0d80a0e506372bd4a7273cd7bfe2631b428df73959fdd45a91a8e3b35
  nl_lassysmall.labels.json.xz: 635db9b50f547a0dd05198efdf46cf4daa0b1a699b58a7e9e00c57a93a0a3d47
  nl_lassysmall.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  nl_lassysmall.refiner.json.xz: cbd6af5136daf492d2cbd6b268c263e802fe52501f3ac09ed40dab14707aa5ce
  nl_lassysmall.tags.json.xz: 8a047150e9a3329a4c2afcf16624d4fcc4140ee5e7cf6a8a3b7702d4fd7b2ca2
  nl_lassysmall.treebank.npz: e1e41400607aa201ac9269aee885da0205a83944260fd2cebdecb00b0c10c037
  nl_lassysmall.udpipe.model: ddec0c4a785fad209046a48143bc623729f7cb4fe1d2b9ddef7ca8f27d0cabcb
  no_bokmaal.current.classes.npz: 11f843c8b3ee7e72e741a32b45ded5b5d418e0d0f93e3a48201a4fe9412bedcc
  no_bokmaal.current.confidence.json: 4fa9f575c577c6ad573ce97a2196dd67e6f00e8e9ccff9294a7e9d118c30c321
  no_bokmaal.current.exceptions.json: 439ca488b451ebb9acb0fc228254d697a1c40bd0d58ddd791faf5605b1544c6c
  no_bokmaal.current.labels.json.xz: e5de49ff85fa43f0b752c9eea75776d64fa29565824232f78f1869b03967b8d1
  no_bokmaal.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  no_bokmaal.current.refiner.json.xz: 20f51c4362194e43945d1e6941eec1aba0df87ca0ab830ba7b24665ba6be9436
  no_bokmaal.current.tags.json.xz: fea335253796331283c65f2f678032cb96600ac29cdcf4849ec30ede3e0f1b25
  no_bokmaal.current.treebank.npz: 943312d65e5657d27f8ee2773ebfd6170f6216c8a4d63ff8baf2209ac7e0d3f1
  no_bokmaal.current.udpipe.model: f824758a7757deb56f5b82bb96d06fa28dea7a1bc5cb49773f686a64e4a9a2d2
  no_nynorsk.current.classes.npz: 7bec8568885784e511f461e8f1c61c6937c12f894c9ff2fa27e1a5a65d37ef55
  no_nynorsk.current.confidence.json: 46050e5f646bac967b2ab0303e2e2a54ccb84a252ad0853f5955e337462d50ad
  no_nynorsk.current.exceptions.json: 9dbde33c601e05455d476daf8fb4fa251cd33a85f062dc59c50971d4bb7650d7
  no_nynorsk.current.labels.json.xz: ab4d09333a8c9123d20c9d7a9eae31b63f28befc5951d1ae8febd55937a06722
  no_nynorsk.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  no_nynorsk.current.refiner.json.xz: b4b47a5da45fa04bebc4e00cea66ace9f630748eeeb040f64c2a735f3de27000
  no_nynorsk.current.tags.json.xz: 6a4318f6a790c0c2ab9c7b5622cb9d7fd8bf477bbbe1438f6616409814be72af
  no_nynorsk.current.treebank.npz: 3dab0515a62cda1a43b8bfe3740016ac60099ecdee7c848adae36bd44996c887
  no_nynorsk.current.udpipe.model: 650cfa59aa97f6bf62d0fa8f4fbd0f344c41fe6642602f27e291cfeb441eef3d
  perceptrons.npz: 732c057356196a536c7744a04cf6b3fa000421efa78109d132d061fd13c7a326
  refiner.npz: 565a4837625d5883c78ff4aa033a72205629e7998c39abc1ac344d1efc0e3576
  seen.bin: 3361c438d7ac8de8097602ba2d359e99449829c575a1b13513ce22b3f73cf88f
  sv.classes.npz: b9b4bf114f6161c360d5d27d70851a7613faea8bf9b5918ea6deaabc0d93ca09
  sv.confidence.json: 68e9cdc20ec7b8fa392082bb6d621c96d90c8c469eb467ce0410eebf359bf954
  sv.exceptions.json: 7a87b28fc12a74892e3f65da13001611902ae82ea419fe01e45223fdcc9e0857
  sv.labels.json.xz: 6b393e68b1b5cb797e977a076e3fa210e8d4019f5d3cee1ef51f871d1bedc911
  sv.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  sv.tags.json.xz: 4c02b5cefdf525261d503cce01ad52e726edadfdd507f5be0fa2a585fccaab05
  sv.treebank.npz: b5d8d23f459ba55c6b6956ee6a7ae861ef67c704b65d1a136a7141be351dd781
  sv.udpipe.model: da1d37a1d197f4ecbc02554d714286ae78cc89c353b45b199caa4fa9ee9de0f2
  sv_talbanken.current.classes.npz: db78f45fe12bf4fb185e969ffd6e03c968dbe25196f5fd2f50a2e732cae5b8bb
  sv_talbanken.current.confidence.json: 797f11b956393d48601dc53660dd03ad2925f56c4af38c86fb812839751e645f
  sv_talbanken.current.exceptions.json: f163b8ed0eb0a1b1ea6604726f2ded07dde7b999ae1688430918b925cef17961
  sv_talbanken.current.labels.json.xz: 38e98544bc98c6b1d48bd8a97110da92a30968df45f3557c43c7d657e9c0fa25
  sv_talbanken.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  sv_talbanken.current.tags.json.xz: 3fa37f01a57918b3d893d86e067812fee9b4c8c84a3019b3f8365517a60d60d1
  sv_talbanken.current.treebank.npz: 810072d1c166253a9bc0aebde939612cdfb17bb1268770280110afe252fb0840
  sv_talbanken.current.udpipe.model: 7fe2e3af6506feebdb07e0bb0a0165daa8edbf66d08334d27f1fff10a033be0d
  tagger.npz: 5d12fce4e3c038ab5299ce19726f7424c26fa2da91f8216fddbde488a01c6fac
  yi_yitb.current.classes.npz: 4eac0db3f1cd52ee5e055c0f4c6474bccfbc53d788cc2cc5b953f71e5b0d4484
  yi_yitb.current.confidence.json: 1a07fc66573f0f1e92de0730062f7d5e53d7e74292bdef6e462527d39c4ecc68
  yi_yitb.current.exceptions.json: 42d91d74bfb4ba12580471ea24ec6c317077e1bbb82289a62a79b4ebdc253339
  yi_yitb.current.labels.json.xz: 8d4616537bf6424050471bdecbc12b1fd8c235ddfb949877fbaa4e8e1fc85db5
  yi_yitb.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  yi_yitb.current.refiner.json.xz: dfaca99fce582e1b8ff5bb6eea844f6040d840367f366cbd40067c1ed2ff60d4
  yi_yitb.current.tags.json.xz: f2f1d7a5fc5e4efefa4339bc934be4e07f438e2df31a01f72c2cb96565322767
  yi_yitb.current.treebank.npz: 5dff82fc1ffa575a8d9b1e98dc5c2523db8631234a9faec2645573d65258fbdf
  yi_yitb.current.udpipe.model: 90ac2cd33cfa207e84ff673ed941947bcdf1b66f0309a86f17e6ce5bd9f046fb
