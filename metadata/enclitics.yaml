# Verbs with pronouns that are too short, or too rare in edited text, to be learnt. They are split for any model
# that splits other enclitics. One that is also an ordinary word, as `vela` and `fallo` are, is left out.
#   tokens:  the words of a token, which is their letters together.
#   endings: the words of any token that ends so. The first is joined to the rest of the token.
#   lemmas:  of the verbs' forms that no lexicon has. The shipped dictionaries take them.

es:
  tokens:
    [di me, di nos, di le, di les, di lo, di la, di los, di las,
     da me, da te, da nos, da le, da les, da lo, da la, da los,
     haz me, haz te, haz nos, haz le, haz les, haz lo, haz la, haz los, haz las,
     pon me, pon te, pon nos, pon le, pon les, pon lo, pon la, pon los, pon las,
     ten me, ten le, ten les, ten lo, ten la, ten los, ten las, ve te, ven te]
  endings: {ámonos: [amos, nos], émonos: [emos, nos]}

it:
  tokens:
    [dam mi, dac ci, dat ti, dam me lo, dam me la, dam me li, dam me le, dam me ne, dac ce lo, dac ce la, dac ce ne,
     dim mi, dic ci, di gli, dil lo, dil la, dil li, dil le, dim me lo, dim me la, dim me ne, dic ce lo,
     fam mi, fa gli, fam me lo, fam me la, fam me li, fam me le, fam me ne, fac ce lo, fat te lo, fat te ne,
     stam mi, stat te ne, vac ci, vam mi, vat ti, vat te ne,
     glie lo, glie la, glie li, glie le, glie ne]
  endings:
    {glielo: ["", glie, lo], gliela: ["", glie, la], glieli: ["", glie, li], gliele: ["", glie, le], gliene: ["", glie, ne]}
  lemmas:
    {dam: dare, dac: dare, dat: dare, dim: dire, dic: dire, dil: dire, fam: fare, fac: fare, fat: fare, stam: stare,
     stat: stare, vac: andare, vam: andare, vat: andare}
