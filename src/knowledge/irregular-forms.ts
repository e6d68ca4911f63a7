const rowsOf = (table: string): string[][] => table.split(',').map((row) => row.trim().split(' '));

/** Base, past and, where it differs from the past, participle. */
export const IRREGULAR_VERBS = rowsOf(`arise arose arisen, awake awoke awoken, be was been, bear bore borne,
  beat beat beaten, become became become, beget begot begotten, begin began begun, bend bent, bet bet, bid bid,
  bind bound, bite bit bitten, bleed bled, blow blew blown, break broke broken, breed bred, bring brought,
  build built, burst burst, buy bought, cast cast, catch caught, choose chose chosen, cling clung,
  come came come, cost cost, creep crept, cut cut, deal dealt, dig dug, do did done, draw drew drawn,
  drink drank drunk, drive drove driven, dwell dwelt, eat ate eaten, fall fell fallen, feed fed, feel felt,
  fight fought, find found, flee fled, fling flung, fly flew flown, forbid forbade forbidden,
  forsake forsook forsaken, freeze froze frozen, get got gotten, give gave given, go went gone, grind ground,
  grow grew grown, hang hung, have had, hear heard, hew hewed hewn, hide hid hidden, hit hit, hold held,
  hurt hurt, keep kept, kneel knelt, know knew known, lay laid, lead led, leave left, lend lent, let let,
  lie lay lain, light lit, lose lost, make made, mean meant, meet met, mow mowed mown, pay paid, put put,
  quit quit, read read, rend rent, rid rid, ride rode ridden, ring rang rung, rise rose risen, run ran run,
  say said, see saw seen, seek sought, sell sold, send sent, set set, sew sewed sewn, shake shook shaken,
  shear sheared shorn, shed shed, shine shone, shoe shod, shoot shot, show showed shown, shrink shrank shrunk,
  shut shut, sing sang sung, sink sank sunk, sit sat, slay slew slain, sleep slept, slide slid, sling slung,
  slink slunk, slit slit, smite smote smitten, sow sowed sown, speak spoke spoken, speed sped, spend spent,
  spin spun, spit spat, split split, spread spread, spring sprang sprung, stand stood, steal stole stolen,
  stick stuck, sting stung, stink stank stunk, strew strewed strewn, stride strode stridden, strike struck,
  string strung, strive strove striven, swear swore sworn, sweep swept, swell swelled swollen, swim swam swum,
  swing swung, take took taken, teach taught, tear tore torn, tell told, think thought, throw threw thrown,
  thrust thrust, tread trod trodden, wake woke woken, wear wore worn, weave wove woven, wed wed, weep wept,
  win won, wind wound, wring wrung, write wrote written`);

/** Prefixes that leave a verb irregular, and the words that only look like such compounds. */
export const VERB_PREFIX = /^(?:be|broad|fore|for|in|mis|off|out|over|par|pre|re|type|under|un|up|with)/;
export const FALSE_COMPOUNDS = new Set('behave belay belie relay rebut reshine forlay prelay'.split(' '));

/** Singular and plural. */
export const IRREGULAR_NOUNS = rowsOf(`addendum addenda, alga algae, alumna alumnae, alumnus alumni,
  antenna antennae, appendix appendices, atrium atria, axis axes, bacillus bacilli, bacterium bacteria,
  bison bison, cactus cacti, calf calves, child children, corpus corpora, criterion criteria, datum data,
  deer deer, dictum dicta, die dice, echo echoes, elf elves, embargo embargoes, erratum errata, focus foci,
  foot feet, fungus fungi, genus genera, goose geese, half halves, hero heroes, hoof hooves, ilium ilia,
  knife knives, larva larvae, leaf leaves, life lives, loaf loaves, locus loci, louse lice, magus magi,
  man men, matrix matrices, medium media, moose moose, mouse mice, nebula nebulae, nucleus nuclei, ovum ova,
  ox oxen, person people, phenomenon phenomena, potato potatoes, pupa pupae, quiz quizzes, radius radii,
  scarf scarves, self selves, septum septa, series series, serum sera, sheaf sheaves, sheep sheep,
  shelf shelves, species species, stimulus stimuli, stratum strata, swine swine, thief thieves, tomato tomatoes,
  tooth teeth, torpedo torpedoes, torus tori, ulna ulnae, uterus uteri, vertebra vertebrae, vertex vertices,
  veto vetoes, wharf wharves, wife wives, wolf wolves, woman women`);

/** Nouns that stay irregular at the end of a longer word, and the words that only look like that. */
export const NOUN_ENDING = /(?:man|child|foot|tooth|knife|wife|shelf|wolf|leaf|mouse)$/;
export const REGULAR_NOUNS = /^(?:hu|sha|ger|ro|talis|otto|cai|cay|dober|nor|brah)man$/;

/** Plain, comparative and superlative. */
export const IRREGULAR_ADJECTIVES = rowsOf(`good better best, well better best, bad worse worst,
  far farther farthest, little less least, many more most, much more most, shy shyer shyest, sly slyer slyest`);

/** Longer verbs that are stressed on a short last syllable, and so double its consonant. */
export const STRESSED_ENDING = new RegExp(
  '(?:[^i]mit|^emit|^omit|[^f]fer|cur|^deter|inter|aver|abhor|pel|^excel|^rebel|trol|extol|annul|abet|regret|' +
    'get|set|^allot|begin|equip|acquit|rebut|fit|wit|bid|bed|^debug|plug|^unzip|wrap|nap|cap|snap|step|' +
    'run|cut|put|^outwit|^format|^program|^unpin|^debar|^disbar|^demur|map|^outbid|^rerig|^unpeg)$',
);
/** Words that end like those and are stressed earlier. */
export const UNSTRESSED =
  /^(?:\w*limit|vomit|profit|benefit|budget|target|fidget|closet|cosset|\w{1,3}inter|\w+aver|pilfer|wafer)$/;
