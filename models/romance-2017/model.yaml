format: 4
parser: covington
treebank: ca
tagger: own
training_data:
  sentences: 12526
  words: 350633
  licence: CC BY-NC-SA 3.0; CC BY-NC-SA 3.0 US; CC BY-NC-SA 4.0; GNU GPL 3.0; LGPLLR
  credit: the makers of the treebanks that this file names
  sources:
  - treebank: it_markit.current
    words: 27259
    licence: CC BY 4.0
    credit: UD_Italian-MarkIT of UD 2.17, by Paccosi, Teresa; Palmero Aprosio, Alessio; Tonelli, Sara
    parts:
    - train
    - dev
    sha256: 6c742bc8baf5439b7d917db1865505941cc97174a22629ae9abe52d8a8699a8c
  - treebank: es
    words: 34109
    licence: CC BY-NC-SA 3.0 US
    credit: UD_Spanish-GSD of UD 2.0, by Ballesteros, Miguel; Martínez Alonso, Héctor; McDonald, Ryan; Pascual,
      Elena; Silveira, Natalia; Zeman, Daniel; Nivre, Joakim
  - treebank: fr
    words: 32706
    licence: CC BY-NC-SA 3.0 US
    credit: UD_French-GSD of UD 2.0, by de Marneffe, Marie-Catherine; Guillaume, Bruno; McDonald, Ryan; Suhr, Alane;
      Nivre, Joakim; Grioni, Matias
  - treebank: fr_partut
    words: 16057
    licence: CC BY-NC-SA 4.0
    credit: UD_French-ParTUT of UD 2.0, by Bosco, Cristina; Sanguinetti, Manuela
  - treebank: fr_sequoia
    words: 57310
    licence: LGPLLR
    credit: UD_French-Sequoia of UD 2.0, by Candito, Marie; Seddah, Djamé; Perrier, Guy; Guillaume, Bruno
  - treebank: gl_treegal
    words: 13871
    licence: LGPLLR
    credit: UD_Galician-TreeGal of UD 2.0, by Garcia, Marcos
  - treebank: gl
    words: 26787
    licence: CC BY-NC-SA 3.0
    credit: UD_Galician-CTG of UD 2.0, by Gómez Guinovart, Xavier
  - treebank: it
    words: 10705
    licence: CC BY-NC-SA 3.0
    credit: UD_Italian-ISDT of UD 2.0, by Bosco, Cristina; Lenci, Alessandro; Montemagni, Simonetta; Simi, Maria
  - treebank: pt_br
    words: 29021
    licence: CC BY-NC-SA 3.0 US
    credit: UD_Portuguese-GSD of UD 2.0, by McDonald, Ryan; Nivre, Joakim; Zeman, Daniel
dev_scores:
  LAS: null
footprint:
  psegmor: 72351744
  raw: 87031808
provenance:
  built_by: scripts/build-models --device torch-cpu romance-2017
  networks: tagger, parser and second stage trained in PyTorch, on all the data named here
treebanks:
  ca:
    treebank: ca
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 1618
      words: 53476
      licence: GNU GPL 3.0
      credit: UD_Catalan-AnCora of UD 2.0, by Martínez Alonso, Héctor; Pascual, Elena; Zeman, Daniel
      parts:
      - dev
      sha256: 0e0e8bbd5bd79e1965dfe38bf8517451f70ff05604b82e11890dc5abaeba3100
    dev_scores:
      LAS: 78.38
      UAS: 82.7
      UPOS: 97.11
      words: 3006
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 87031808
    provenance:
      tokenizer: UDPipe's GRU, trained on ca with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
          contractions:
          - 93.33
          - 93.33
  es_ancora:
    treebank: es_ancora
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 1551
      words: 49332
      licence: GNU GPL 3.0
      credit: UD_Spanish-AnCora of UD 2.0, by Martínez Alonso, Héctor; Zeman, Daniel
      parts:
      - dev
      sha256: 63055c0fab29fffd619812e833b212d25c37354dcd30273b45b6c211629f22d3
    dev_scores:
      LAS: 83.92
      UAS: 87.25
      UPOS: 97.6
      words: 3004
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 87031808
    provenance:
      tokenizer: UDPipe's GRU, trained on es_ancora with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts:
        - contractions
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
          contractions:
          - 83.33
          - 90.91
settings:
  preset: default
  epochs: 8
  kept_epoch: 8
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
  ca.classes.npz: aefaa5c0c8f33ec9a7e1d9a935e5d15156c741dc0266f26f091eb2f3738df8ca
  ca.confidence.json: 4ed86a45ebcf559bae6199dca6a57e67fb3f1d7fcf4fe5b430cbe1cc85534a17
  ca.exceptions.json: 5fe6e268b2825f505f42cb9ec77acf32d0a8af7304cb695b88f056efdabb325a
  ca.labels.json.xz: b5c7f14700f8913b328459c47bfebf128fe0af8836b80fe4da2edbe32acb9bcc
  ca.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  ca.tags.json.xz: ea7f1d24d7eca1853cf141c0a84400d0f98ede35985b09a9e874de9dffe6c25b
  ca.treebank.npz: 83643e370d224d228bf89e3b9556894b4969c38591d5543e05146d34b7dc2053
  ca.udpipe.model: cffd96a392f1d2ddf4b502b1181b0937481818ac1153872b3cd12cb569ec604b
  encoder.npz: ea3b8e72f63f71cab898ab83f8e1c6552eaf710348ba019b307b7b9baecd29a7
  es_ancora.classes.npz: 3be7cf15a236cae314d95796f00befa6be5d94ae4b3b804f708eb275936d8a67
  es_ancora.confidence.json: 61de3985af1e9dbaff6c64d4cf049148500ef9b15645ea6ac5cf2f2da78da7ed
  es_ancora.exceptions.json: f173bd03368e5822a19466f21295e20fb80ba25e15a2e9c5e3d6b66a38718864
  es_ancora.labels.json.xz: 6e4ba1b388baf9ab74c300eef4af95e149e79afc74ed4f5a9d0f99781f9f2bba
  es_ancora.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  es_ancora.refiner.json.xz: 97c46168efc70f2683910a2fedf66e4ff4dfa4d20835b380ed4804f75f9be630
  es_ancora.tags.json.xz: d9b922911d3edc337b71079d0c1a2d266c9e7e3c5214b2cf838fe5e5e84aeec9
  es_ancora.treebank.npz: c7ac4db1bc3ce20098d7f5d4d87d00cc3379edda9e90e09d413d68cbb86a2675
  es_ancora.udpipe.model: 7bf3011025df92bfd3cd40b105198f893d335cc39f311d358f14610bd9ce4194
  lexicon.json.xz: 04daa1f1666d173d072122688b27098a15954d5643bc768ebe8c77f1697ee253
  perceptrons.npz: a7f190f179e2c670b84861edbc78f2cffa2c4bb437f865ba7a8a7f6239830590
  refiner.npz: 5bd1d6e40f9bcb6428a3c28baaa972a1afd27462248066b1183ba10dd4f0cf1f
  seen.bin: b7001ad3792aa60f33819cebc71201a2ed1de4c91022ff0c146d6a771557bfdc
  tagger.npz: a4229b3de38e416cb278ca414a41b8ebb31dcde720f6369e115ec2d959f8768f
