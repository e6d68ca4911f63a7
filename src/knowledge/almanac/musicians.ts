export const MUSICIANS = `
# pop singer
Dua Lipa: Levitating; New Rules; Future Nostalgia|Billie Eilish: Bad Guy; Ocean Eyes; What Was I Made For; sister of Finneas
Olivia Rodrigo: Drivers License; Sour; Guts; Vampire|Taylor Swift: Eras Tour; Folklore; Evermore; Red; Lover; Midnights; Anti-Hero
Ariana Grande: Thank U, Next; 7 Rings; Wicked|Sabrina Carpenter: Espresso; Short n' Sweet|Chappell Roan: Pink Pony Club; Hot to Go
Charli XCX: Brat; Boom Clap|Lorde: Royals; Melodrama; Solar Power|Sia: Chandelier; Cheap Thrills|Halsey: Without Me; Closer
Adele: Hello; Skyfall; Easy on Me; Rolling in the Deep; Someone Like You|Lana Del Rey: Summertime Sadness; Born to Die
Rihanna/RiRi: Umbrella; Anti; Diamonds; Fenty founder|Beyonce/Bey: Lemonade; Halo; Renaissance; Cowboy Carter; Single Ladies
Lady Gaga: Shallow; Poker Face; Bad Romance; Artpop|Katy Perry: Roar; Firework|Miley Cyrus: Flowers; Wrecking Ball
Selena Gomez: Only Murders in the Building; Rare|Demi Lovato: Sorry Not Sorry|Camila Cabello: Havana; Senorita|Kesha: Praying
Lizzo: Truth Hurts; About Damn Time; Juice|Rita Ora|Bebe Rexha: Meant to Be|Ava Max: Sweet but Psycho|Tove Lo: Habits
Carly Rae Jepsen: Call Me Maybe|Meghan Trainor: All About That Bass|Alessia Cara: Here|Ellie Goulding|Tate McRae: Greedy
Sara Bareilles: Brave; Waitress|Gracie Abrams|Renee Rapp|Addison Rae|Kim Petras: Unholy|Zara Larsson|Leona Lewis: Bleeding Love
Harry Styles: As It Was; Watermelon Sugar; One Direction|Zayn Malik: One Direction|Niall Horan: One Direction|Liam Payne
Ed Sheeran: Shape of You; Perfect|Bruno Mars: Uptown Funk; 24K Magic|Sam Smith: Stay With Me; Unholy|Shawn Mendes: Stitches
Justin Bieber: Sorry; Peaches; Baby|Troye Sivan: Rush|Charlie Puth: Attention|Hozier: Take Me to Church; Too Sweet
The Weeknd/Abel Tesfaye: Blinding Lights; Starboy|Adam Levine: Maroon 5|Jason Mraz: I'm Yours|Benson Boone|Noah Kahan: Stick Season
Psy: Gangnam Style|Gotye: Somebody That I Used to Know|Robyn: Dancing On My Own|Mitski|Phoebe Bridgers: Boygenius|Laufey|Clairo
# R&B and soul singer
SZA: Ctrl; SOS; Kill Bill|Janelle Monae: Dirty Computer; Hidden Figures|Frank Ocean: Blonde; Channel Orange|Solange Knowles
Erykah Badu|India Arie|Alicia Keys: Fallin'; No One|Ella Mai: Boo'd Up|Jhene Aiko|Kehlani|Ari Lennox|Andra Day: Rise Up|Tyla: Water
John Legend: All of Me; EGOT|Usher: Yeah; Confessions|Ne-Yo: So Sick|Akon: Smack That|Khalid|Anderson Paak: Silk Sonic|Ciara|Tinashe
CeeLo Green|Aloe Blacc|Leon Bridges|Jon Batiste: We Are|Victoria Monet|Corinne Bailey Rae|Estelle: American Boy|Lauryn Hill: Fugees
# rapper, hip-hop artist
Cardi B: Bodak Yellow; WAP; I Like It|Megan Thee Stallion: Savage; Hot Girl Summer|Nicki Minaj: Anaconda; Super Bass
Doja Cat: Say So; Paint the Town Red|Ice Spice: Munch|Lil Nas X: Old Town Road; Montero|Kendrick Lamar: Damn; Not Like Us; Humble
Drake: Hotline Bling; God's Plan; One Dance|Travis Scott: Astroworld; Sicko Mode|Post Malone: Circles; Sunflower|Nas: Illmatic
A$AP Rocky/ASAP Rocky|Tyler the Creator: Igor|Childish Gambino: This Is America|Lil Uzi Vert|Lil Wayne: Tha Carter|J. Cole|Doechii
Missy Elliott: Work It|Iggy Azalea: Fancy|Flo Rida: Low|Pitbull: Timber|Wiz Khalifa|Jack Harlow|Gucci Mane|Meek Mill|Rick Ross
Kanye West/Ye: Yeezus; Donda|Jay-Z: Roc Nation|Snoop Dogg|Dr. Dre: The Chronic; Beats|Eminem: Stan; Lose Yourself; 8 Mile
Saweetie|Latto|Remy Ma|Lil Kim|Mos Def/Yasiin Bey|Talib Kweli|MF Doom|RZA: Wu-Tang Clan|Quavo: Migos|Offset: Migos|Macklemore
# Latin music singer
Bad Bunny: Un Verano Sin Ti; Puerto Rico|J Balvin: Mi Gente|Karol G|Rosalia: Motomami|Maluma|Ozuna|Peso Pluma|Anitta|Becky G
Shakira: Hips Don't Lie; Waka Waka|Luis Fonsi: Despacito|Daddy Yankee: Gasolina|Celia Cruz: Queen of Salsa|Selena: Tejano
# country singer
Kacey Musgraves: Golden Hour|Maren Morris|Miranda Lambert|Carrie Underwood|Lainey Wilson|Kelsea Ballerini|Brandi Carlile
Luke Combs|Morgan Wallen|Chris Stapleton|Zach Bryan|Blake Shelton|Keith Urban|Jason Aldean|Eric Church|Kane Brown|Jelly Roll
Shaboozey: A Bar Song|Darius Rucker|Orville Peck|Reba McEntire|LeAnn Rimes|Shania Twain|Dierks Bentley|Jason Isbell
# band, music group
BTS: K-pop; Dynamite; Butter; fans called Army|Blackpink: K-pop; Lisa, Jennie, Rose and Jisoo|Haim: three sisters|Paramore
Imagine Dragons: Radioactive; Believer|Tame Impala|Arcade Fire|Bon Iver|Daft Punk: Get Lucky|OK Go|Coldplay: Yellow; Viva la Vida
Outkast: Hey Ya; Ms. Jackson|TLC: No Scrubs; Waterfalls|NSYNC: Bye Bye Bye|Migos|LMFAO: Party Rock Anthem|Weezer|Wilco|MGMT
Tegan and Sara|Salt-N-Pepa: Push It|Run-DMC|De La Soul|Fall Out Boy: emo|Panic at the Disco|Foo Fighters: Dave Grohl|Maneskin
ABBA: Waterloo; Mamma Mia; Dancing Queen; SOS; Fernando|A-ha: Take On Me|Oasis: Wonderwall|Radiohead: Creep; Kid A; Thom Yorke
# DJ or music producer
Steve Aoki|Avicii: Wake Me Up|Diplo|Skrillex|Zedd|Tiesto|Calvin Harris|David Guetta|Mark Ronson|Jack Antonoff|Questlove: The Roots
`;
