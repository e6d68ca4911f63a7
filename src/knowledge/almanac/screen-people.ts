export const SCREEN_PEOPLE = `
# actress
Issa Rae: Insecure; Awkward Black Girl; Barbie|Uzo Aduba: Orange Is the New Black; Mrs. America; Emmy winner
Anya Taylor-Joy: The Queen's Gambit; Furiosa; Emma|Ana de Armas: Knives Out; Blonde|Ayo Edebiri: The Bear; Bottoms
Zendaya: Euphoria; Dune; Challengers|Zoe Saldana: Avatar; Guardians of the Galaxy; Emilia Perez
Zoe Kravitz: Big Little Lies; The Batman|Emma Stone: La La Land; Poor Things; Easy A; Cruella
Emma Watson: Hermione in Harry Potter|Emily Blunt: A Quiet Place; Oppenheimer; Mary Poppins Returns
Margot Robbie: Barbie; I, Tonya; Harley Quinn|Florence Pugh: Midsommar; Little Women; Black Widow
Saoirse Ronan: Lady Bird; Brooklyn; Little Women|Lupita Nyong'o: 12 Years a Slave; Us; Black Panther
Viola Davis: Fences; The Help; How to Get Away With Murder; EGOT|Octavia Spencer: The Help; Hidden Figures; Ma
Taraji P. Henson: Empire; Hidden Figures|Regina King: Watchmen; If Beale Street Could Talk
Michelle Yeoh: Everything Everywhere All at Once; Crazy Rich Asians; Wicked|Sandra Oh: Killing Eve; Grey's Anatomy
Awkwafina/Nora Lum: The Farewell; Crazy Rich Asians|Constance Wu: Fresh Off the Boat; Crazy Rich Asians
Gemma Chan: Eternals; Crazy Rich Asians|Greta Lee: Past Lives; The Morning Show|Anna Sawai: Shogun
Stephanie Hsu: Everything Everywhere All at Once|Lana Condor: To All the Boys I've Loved Before
Gal Gadot: Wonder Woman|Brie Larson: Room; Captain Marvel|Elle Fanning: The Great; Maleficent
Dakota Johnson: Fifty Shades of Grey; Madame Web|Jenna Ortega: Wednesday; Scream|Sadie Sink: Stranger Things; The Whale
Millie Bobby Brown: Eleven in Stranger Things; Enola Holmes|Winona Ryder: Stranger Things; Heathers; Beetlejuice
Emilia Clarke: Daenerys in Game of Thrones|Lena Headey: Cersei in Game of Thrones|Maisie Williams: Arya in Game of Thrones
Sophie Turner: Sansa in Game of Thrones|Oona Chaplin: Game of Thrones|Olivia Colman: The Crown; The Favourite
Claire Foy: The Crown|Imelda Staunton: The Crown; Vera Drake|Jodie Comer: Killing Eve|Phoebe Waller-Bridge: Fleabag
Cynthia Erivo: Wicked; Harriet|Idina Menzel: Elsa in Frozen; Wicked; Rent|Kristen Bell: The Good Place; Anna in Frozen
Auli'i Cravalho: voice of Moana|Anika Noni Rose: voice of Tiana; Dreamgirls|Halle Bailey: Ariel in The Little Mermaid
Ariana DeBose: Anita in West Side Story|Rachel Zegler: West Side Story; Snow White|Rita Moreno: West Side Story; EGOT
America Ferrera: Ugly Betty; Barbie; Superstore|Gina Rodriguez: Jane the Virgin|Sofia Vergara: Modern Family; Griselda
Eva Longoria: Desperate Housewives|Eva Mendes: Hitch|Salma Hayek: Frida|Aubrey Plaza: Parks and Recreation; The White Lotus
Rashida Jones: Parks and Recreation; The Office|Retta: Parks and Recreation; Good Girls|Jenna Fischer: Pam in The Office
Ellie Kemper: Unbreakable Kimmy Schmidt; The Office|Mindy Kaling: The Office; Never Have I Ever
Quinta Brunson: Abbott Elementary|Sheryl Lee Ralph: Abbott Elementary|Tracee Ellis Ross: Black-ish; Girlfriends
Yara Shahidi: Black-ish; Grown-ish|Kerry Washington: Olivia Pope in Scandal|Keke Palmer: Nope; Akeelah and the Bee
Tessa Thompson: Creed; Westworld; Valkyrie in Thor|Thandiwe Newton: Westworld|Evan Rachel Wood: Westworld
Danai Gurira: Black Panther; The Walking Dead|Letitia Wright: Shuri in Black Panther|Angela Bassett: Black Panther
Nia Long: Boyz n the Hood; The Best Man|Nia Vardalos: My Big Fat Greek Wedding|Niecy Nash: Claws; Reno 911
Laverne Cox: Orange Is the New Black|Natasha Lyonne: Russian Doll; Poker Face|Samira Wiley: The Handmaid's Tale
Elisabeth Moss: Mad Men; The Handmaid's Tale|Ann Dowd: The Handmaid's Tale|Alexis Bledel: Rory in Gilmore Girls
Rachel Brosnahan: The Marvelous Mrs. Maisel|Alex Borstein: The Marvelous Mrs. Maisel; Family Guy|Jean Smart: Hacks
Catherine O'Hara: Moira in Schitt's Creek; Home Alone|Annie Murphy: Alexis in Schitt's Creek|Sarah Snook: Shiv in Succession
Hannah Waddingham: Ted Lasso|Juno Temple: Ted Lasso; Fargo|Jennifer Coolidge: The White Lotus; Legally Blonde
Sydney Sweeney: Euphoria; Anyone but You|Hunter Schafer: Euphoria|Maude Apatow: Euphoria
Lily Gladstone: Killers of the Flower Moon|Mikey Madison: Anora|Da'Vine Joy Randolph: The Holdovers
Rhea Seehorn: Better Call Saul|Anna Gunn: Breaking Bad|Keri Russell: The Americans; Felicity; The Diplomat
Laura Dern: Marriage Story; Big Little Lies; Jurassic Park|Laura Linney: Ozark|Julia Garner: Ozark; Inventing Anna
Reese Witherspoon: Legally Blonde; Wild; The Morning Show|Shailene Woodley: Divergent; Big Little Lies
Amy Adams: Arrival; Enchanted|Isla Fisher: Wedding Crashers|Rooney Mara: Carol|Kate Mara: House of Cards
Cate Blanchett: Tar; Carol; Blue Jasmine|Tilda Swinton: Michael Clayton; Orlando|Toni Collette: Hereditary
Carey Mulligan: Promising Young Woman; Maestro|Keira Knightley: Atonement|Daisy Ridley: Rey in Star Wars
Kelly Marie Tran: Rose in Star Wars; voice of Raya|Ming-Na Wen: voice of Mulan|Lucy Liu: Elementary; Kill Bill
Rosario Dawson: Ahsoka; Rent|Elizabeth Olsen: WandaVision|Kathryn Hahn: Agatha All Along|Iman Vellani: Ms. Marvel
Scarlett Johansson: Black Widow; Her|Hailee Steinfeld: True Grit; Dickinson|Anna Kendrick: Pitch Perfect
Rebel Wilson: Pitch Perfect|Anna Faris: Mom; Scary Movie|Anna Paquin: True Blood; The Piano|Mila Kunis: Black Swan; Bad Moms
Alia Shawkat: Arrested Development; Search Party|Ilana Glazer: Broad City|Abbi Jacobson: Broad City|Lena Dunham: Girls
Lena Waithe: Master of None; The Chi|Lea Michele: Glee; Funny Girl|Lea Salonga: Miss Saigon|Lea Seydoux: Spectre
Naya Rivera: Glee|Kaley Cuoco: The Big Bang Theory|Mayim Bialik: Blossom; The Big Bang Theory|Zooey Deschanel: New Girl; Elf
Tatiana Maslany: Orphan Black; She-Hulk|Krysten Ritter: Jessica Jones|Mariska Hargitay: Law and Order SVU
Ellen Pompeo: Grey's Anatomy|Priyanka Chopra: Quantico|Freida Pinto: Slumdog Millionaire
Aishwarya Rai: Bollywood|Alia Bhatt: Bollywood|Ruth Negga: Loving; Passing|Noomi Rapace: Prometheus
Alicia Vikander: Ex Machina; The Danish Girl|Marion Cotillard: La Vie en Rose|Audra McDonald: six Tonys
Phillipa Soo: Eliza in Hamilton|Renee Elise Goldsberry: Hamilton|Sutton Foster: Younger; Broadway|Patti LuPone: Evita
Marlee Matlin: CODA|Edie McClurg: Ferris Bueller's Day Off|Teri Polo: Meet the Parents|Tia Mowry: Sister, Sister
Nicola Coughlan: Bridgerton; Derry Girls|Adjoa Andoh: Bridgerton|Lily Collins: Emily in Paris|Britt Lower: Severance
Melanie Lynskey: Yellowjackets|Christina Ricci: Yellowjackets; The Addams Family|Demi Moore: The Substance; Ghost
Jameela Jamil: The Good Place|D'Arcy Carden: The Good Place|Stephanie Beatriz: Encanto; Brooklyn Nine-Nine
Beanie Feldstein: Booksmart|Kaitlyn Dever: Booksmart|Zazie Beetz: Atlanta; Joker
Mia Goth: Pearl; X|Mia Wasikowska: Alice in Wonderland|Neve Campbell: Scream|Vera Farmiga: Up in the Air; Bates Motel
# actor
Bella Ramsey: The Last of Us|Sara Ramirez: Grey's Anatomy|Amandla Stenberg: The Hate U Give
Idris Elba: Luther; The Wire; Thor|Mahershala Ali: Moonlight; Green Book|Rami Malek: Mr. Robot; Bohemian Rhapsody
Riz Ahmed: Sound of Metal; The Night Of|Dev Patel: Slumdog Millionaire; Lion; Monkey Man|Kal Penn: Harold and Kumar
Simu Liu: Shang-Chi; Kim's Convenience; Barbie|Steven Yeun: Minari; Beef; The Walking Dead|John Cho: Star Trek; Searching
Ke Huy Quan: Everything Everywhere All at Once; The Goonies|Ken Jeong: Community; The Hangover|Daniel Dae Kim: Lost
Randall Park: Fresh Off the Boat|Henry Golding: Crazy Rich Asians|Hiroyuki Sanada: Shogun|Masi Oka: Heroes|BD Wong: M. Butterfly
Pedro Pascal: The Mandalorian; The Last of Us; Narcos|Oscar Isaac: Poe in Star Wars; Ex Machina; Moon Knight
Diego Luna: Andor; Rogue One|Gael Garcia Bernal: Coco; Mozart in the Jungle|Javier Bardem: No Country for Old Men
Adam Driver: Kylo Ren in Star Wars; Girls|John Boyega: Finn in Star Wars|Ewan McGregor: Obi-Wan; Trainspotting
Timothee Chalamet: Dune; Wonka; Call Me by Your Name|Austin Butler: Elvis|Jacob Elordi: Euphoria; Saltburn
Barry Keoghan: Saltburn|Paul Mescal: Normal People; Aftersun|Cillian Murphy: Oppenheimer; Peaky Blinders
Ryan Gosling: Ken in Barbie; La La Land|Ryan Reynolds: Deadpool|Hugh Jackman: Wolverine; Logan|Glen Powell: Twisters
Chadwick Boseman: Black Panther; 42|Michael B. Jordan: Creed; Sinners|Daniel Kaluuya: Get Out; Nope
LaKeith Stanfield: Atlanta|Donald Glover: Atlanta; Community|Sterling K. Brown: This Is Us|Milo Ventimiglia: This Is Us
Colman Domingo: Rustin; Sing Sing|David Oyelowo: Selma|Chiwetel Ejiofor: 12 Years a Slave|Delroy Lindo: Da 5 Bloods
Leslie Odom Jr.: Burr in Hamilton|Daveed Diggs: Hamilton|Lin-Manuel Miranda: Hamilton; In the Heights; Encanto
Billy Porter: Pose; Kinky Boots|Taye Diggs: Rent|Omar Epps: House|Omar Sy: Lupin|Andre Braugher: Brooklyn Nine-Nine
Terry Crews: Brooklyn Nine-Nine|Andy Samberg: Brooklyn Nine-Nine; The Lonely Island|Anthony Mackie: Falcon in Captain America
Tom Holland: Spider-Man|Tom Hiddleston: Loki|Chris Hemsworth: Thor|Chris Evans: Captain America|Paul Rudd: Ant-Man
Mark Ruffalo: Hulk; Spotlight|Jeremy Renner: Hawkeye|Sebastian Stan: Winter Soldier|Jason Momoa: Aquaman
Ezra Miller: The Flash|Henry Cavill: Superman; The Witcher|Dave Bautista: Drax|John Cena: Peacemaker; wrestler
Benedict Cumberbatch: Sherlock; Doctor Strange|Eddie Redmayne: Fantastic Beasts|Taron Egerton: Rocketman; Kingsman
Kit Harington: Jon Snow in Game of Thrones|Peter Dinklage: Tyrion in Game of Thrones|Iain Glen: Game of Thrones
Bryan Cranston: Breaking Bad|Aaron Paul: Breaking Bad|Bob Odenkirk: Better Call Saul|Giancarlo Esposito: Breaking Bad
Jon Hamm: Don Draper in Mad Men|Brian Cox: Logan in Succession|Kieran Culkin: Succession; A Real Pain|Alan Ruck: Succession
Jeremy Allen White: Carmy in The Bear|Ebon Moss-Bachrach: The Bear|Jason Sudeikis: Ted Lasso|Brett Goldstein: Ted Lasso
Dan Levy: Schitt's Creek|Eugene Levy: Schitt's Creek; American Pie|Adam Scott: Severance; Parks and Recreation
Nick Offerman: Ron Swanson in Parks and Recreation|Rainn Wilson: Dwight in The Office|Ed Helms: The Office; The Hangover
Steve Carell: The Office; voice of Gru|John Krasinski: The Office; A Quiet Place|Ty Burrell: Modern Family
Eric Stonestreet: Modern Family|Ed O'Neill: Modern Family|Jim Parsons: Sheldon in The Big Bang Theory|Iain Armitage: Young Sheldon
Elliot Page: Juno; The Umbrella Academy|Michael Cera: Juno; Superbad; Barbie|Jonah Hill: Superbad; Moneyball
Seth Rogen: Knocked Up; The Studio|Jesse Eisenberg: The Social Network|Ansel Elgort: Baby Driver|Miles Teller: Whiplash
Asa Butterfield: Hugo; Sex Education|Ncuti Gatwa: Doctor Who; Sex Education|Rege-Jean Page: Bridgerton
Finn Wolfhard: Stranger Things|Noah Schnapp: Stranger Things|David Harbour: Stranger Things|Noah Wyle: ER; The Pitt
Walton Goggins: Fallout; Justified|Jared Leto: Dallas Buyers Club; Morbius|Joaquin Phoenix: Joker; Her
Adrien Brody: The Pianist; The Brutalist|Brendan Fraser: The Whale; The Mummy|Troy Kotsur: CODA|Josh Gad: Olaf in Frozen
Ben Platt: Dear Evan Hansen|Zac Efron: High School Musical; The Iron Claw|Keanu Reeves: John Wick; Neo in The Matrix
Mads Mikkelsen: Hannibal|Stellan Skarsgard: Dune; Andor|Liev Schreiber: Ray Donovan|Eric Bana: Munich; Hulk
Wes Studi: Dances With Wolves|Esai Morales: La Bamba; Ozark|Tony Shalhoub: Monk|Stanley Tucci: Conclave; Searching for Italy
# comedian, comic
Ali Wong: Baby Cobra; Beef; Always Be My Maybe|Aziz Ansari: Master of None|Hasan Minhaj: Patriot Act|Tig Notaro: One Mississippi
Trevor Noah: The Daily Show host; Born a Crime|Kumail Nanjiani: The Big Sick; Silicon Valley|Ramy Youssef: Ramy
Hannah Gadsby: Nanette|Amy Schumer: Trainwreck|Tiffany Haddish: Girls Trip|Wanda Sykes|Margaret Cho|Iliza Shlesinger
John Mulaney|Bo Burnham: Inside; Eighth Grade|Patton Oswalt: Ratatouille|Eric Andre|Nate Bargatze|Nikki Glaser|Ziwe
Keegan-Michael Key: Key and Peele|Samantha Bee: Full Frontal|John Oliver: Last Week Tonight|Marc Maron: podcaster|Jo Koy
Ronny Chieng: The Daily Show|Wyatt Cenac: The Daily Show|Desi Lydic: The Daily Show|Amber Ruffin|Nicole Byer: Nailed It
# comedian of Saturday Night Live, SNL
Bowen Yang|Ego Nwodim|Aidy Bryant: Shrill|Kate McKinnon|Kenan Thompson|Colin Jost: Weekend Update|Michael Che: Weekend Update
Cecily Strong|Leslie Jones|Pete Davidson|Kristen Wiig: Bridesmaids|Maya Rudolph|Bill Hader: Barry|Fred Armisen: Portlandia
Seth Meyers: Late Night|Amy Poehler: Parks and Recreation|Tina Fey: 30 Rock; Bossypants|Ana Gasteyer|Cheri Oteri|Heidi Gardner
Chloe Fineman|Taran Killam|Nasim Pedrad|Sasheer Zamata|Rachel Dratch|Will Forte|Chris Redd|Melissa Villasenor|Mikey Day
# film director, filmmaker
Ava DuVernay: Selma; 13th; When They See Us|Greta Gerwig: Barbie; Lady Bird; Little Women|Jordan Peele: Get Out; Us; Nope
Chloe Zhao: Nomadland; Eternals|Bong Joon-ho: Parasite; Okja|Ari Aster: Hereditary; Midsommar|Taika Waititi: Jojo Rabbit
Ryan Coogler: Black Panther; Creed; Sinners|Barry Jenkins: Moonlight|Denis Villeneuve: Dune; Arrival|Rian Johnson: Knives Out
Christopher Nolan: Oppenheimer; Inception; Tenet|Guillermo del Toro: The Shape of Water|Alfonso Cuaron: Roma; Gravity
Damien Chazelle: La La Land; Whiplash|Yorgos Lanthimos: Poor Things|Wes Anderson: Asteroid City; Isle of Dogs|Sean Baker: Anora
Jon M. Chu: Wicked; Crazy Rich Asians|Lulu Wang: The Farewell|Mira Nair: Monsoon Wedding|Nia DaCosta: The Marvels; Candyman
Patty Jenkins: Wonder Woman|Kathryn Bigelow: The Hurt Locker|Jane Campion: The Power of the Dog|Sofia Coppola: Priscilla
Hayao Miyazaki: Spirited Away; Studio Ghibli|Ang Lee: Life of Pi|Baz Luhrmann: Elvis; Moulin Rouge|Judd Apatow|Dee Rees: Mudbound
Lana Wachowski: The Matrix|Eli Roth: Hostel|Noah Baumbach: Marriage Story|Pedro Almodovar: Volver|Agnes Varda|Celine Song: Past Lives
# TV producer
Shonda Rhimes: Scandal; Bridgerton; Grey's Anatomy|Lorne Michaels: SNL|Ryan Murphy: Glee; Pose|Kenya Barris: Black-ish
# TV host or television personality
RuPaul: Drag Race|Andy Cohen: Bravo|Kelly Ripa: Live|Gayle King: CBS Mornings
Ken Jennings: Jeopardy|Ryan Seacrest: American Idol; Wheel of Fortune|Tan France: Queer Eye|Karamo Brown: Queer Eye
Antoni Porowski: Queer Eye|Marie Kondo: Tidying Up|Tim Gunn: Project Runway|Heidi Klum: Project Runway|Tyra Banks
Prue Leith: The Great British Bake Off|Alan Cumming: The Traitors|Jeff Probst: Survivor|Ana Navarro: The View|Joy Behar: The View
Kylie Jenner|Kris Jenner|Khloe Kardashian|Nene Leakes: Real Housewives|Lisa Rinna: Real Housewives|Erin Andrews: sportscaster
`;
