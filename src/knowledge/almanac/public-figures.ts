export const PUBLIC_FIGURES = `
# politician
Kamala Harris: vice president|Barack Obama: president; father of Malia and Sasha; A Promised Land|Joe Biden: president|Mike Pence
Nancy Pelosi: speaker|Alexandria Ocasio-Cortez/AOC: representative|Rashida Tlaib: representative|Ayanna Pressley: representative
Hakeem Jeffries: representative|Ro Khanna: representative|Ted Lieu: representative|Liz Cheney|Stacey Abrams: Georgia
Cory Booker: senator|Elizabeth Warren: senator|Bernie Sanders: senator|Amy Klobuchar: senator|Tammy Duckworth: senator
Mazie Hirono: Hawaii senator|Raphael Warnock: Georgia senator|Jon Ossoff: Georgia senator|Tim Kaine: senator|Joni Ernst: Iowa senator
Marco Rubio|Ted Cruz: senator|Mitt Romney|Kyrsten Sinema|Adam Schiff|Beto O'Rourke|Pete Buttigieg|Deb Haaland: interior secretary
Gavin Newsom: governor|Gretchen Whitmer: governor|Tim Walz: governor|Ron DeSantis: governor|Nikki Haley|Kathy Hochul: governor
Janet Yellen: treasury secretary|Antony Blinken: secretary of state|Elaine Chao|Loretta Lynch|Eric Holder|Rahm Emanuel|Jen Psaki
# world leader
Angela Merkel: German chancellor|Olaf Scholz: German chancellor|Emmanuel Macron: French president|Justin Trudeau: Canadian prime minister
Jacinda Ardern: New Zealand prime minister|Narendra Modi: Indian prime minister|Shinzo Abe: Japanese prime minister|Xi Jinping: China
Rishi Sunak: British prime minister|Keir Starmer: British prime minister|Theresa May: British prime minister|Liz Truss|Boris Johnson
Volodymyr Zelensky: Ukrainian president|Giorgia Meloni: Italian prime minister|Lula da Silva: Brazilian president|Evo Morales: Bolivia
Claudia Sheinbaum: Mexican president|Sanna Marin: Finland|Ban Ki-moon: UN secretary general|Antonio Guterres: UN secretary general
# Supreme Court justice
Elena Kagan|Sonia Sotomayor|Ketanji Brown Jackson|Amy Coney Barrett|Neil Gorsuch|Samuel Alito|Brett Kavanaugh|Ruth Bader Ginsburg/RBG
# activist
Malala Yousafzai: Nobel Peace Prize|Greta Thunberg: climate|Tarana Burke: Me Too|Dolores Huerta: labor|Marsha P. Johnson: Stonewall
Opal Lee: Juneteenth|Ida B. Wells: journalist|Bayard Rustin: civil rights|Ai Weiwei: artist|Erin Brockovich|Maria Ressa: Nobel Peace Prize
# author, writer or novelist
Ta-Nehisi Coates: Between the World and Me|Roxane Gay: Bad Feminist|Celeste Ng: Little Fires Everywhere|Zadie Smith: White Teeth
Chimamanda Ngozi Adichie: Americanah|Colson Whitehead: The Underground Railroad; The Nickel Boys|Sally Rooney: Normal People
Elena Ferrante: My Brilliant Friend|Ann Patchett: Bel Canto; Tom Lake|Donna Tartt: The Goldfinch|Gillian Flynn: Gone Girl
Jhumpa Lahiri: The Namesake|Min Jin Lee: Pachinko|Yaa Gyasi: Homegoing|Jesmyn Ward|Brit Bennett: The Vanishing Half|Tayari Jones
Kazuo Ishiguro: Klara and the Sun; Never Let Me Go|Haruki Murakami: Norwegian Wood|Han Kang: The Vegetarian|Annie Ernaux: Nobel
Khaled Hosseini: The Kite Runner|Yann Martel: Life of Pi|Junot Diaz|Jennifer Egan: A Visit From the Goon Squad|Anthony Doerr
Amor Towles: A Gentleman in Moscow|Delia Owens: Where the Crawdads Sing|Madeline Miller: Circe|Colleen Hoover: It Ends With Us
Suzanne Collins: The Hunger Games|Stephenie Meyer: Twilight|Rick Riordan: Percy Jackson|Angie Thomas: The Hate U Give|Sarah J. Maas
N.K. Jemisin: The Fifth Season|Octavia Butler: Kindred|Neil Gaiman: Coraline|Andy Weir: The Martian|Ted Chiang|Nnedi Okorafor: Binti
Stieg Larsson: The Girl With the Dragon Tattoo|Jo Nesbo|Tana French|Louise Erdrich|Hilary Mantel: Wolf Hall|Jodi Picoult|Elin Hilderbrand
Ibram X. Kendi|Isabel Wilkerson: Caste|Tara Westover: Educated|Michelle Obama: Becoming|Brene Brown|David Sedaris|bell hooks|Erik Larson
Alison Bechdel: Fun Home|Marjane Satrapi: Persepolis|Art Spiegelman: Maus|Mo Willems|Eric Carle: The Very Hungry Caterpillar|R.L. Stine
Percival Everett: James|Viet Thanh Nguyen: The Sympathizer|Arundhati Roy: The God of Small Things|Orhan Pamuk|Isabel Allende|Lisa See
# poet
Amanda Gorman: The Hill We Climb|Ada Limon: laureate|Joy Harjo: laureate|Rita Dove: laureate|Louise Gluck: Nobel|Ocean Vuong|Rupi Kaur
Audre Lorde: Sister Outsider|Mary Oliver|Nikki Giovanni|Tracy K. Smith: laureate|Claudia Rankine: Citizen|Sharon Olds
# journalist or news anchor
Rachel Maddow: MSNBC|Ari Melber: MSNBC|Joy Reid: MSNBC|Katy Tur: MSNBC|Anderson Cooper: CNN|Erin Burnett: CNN|Jake Tapper: CNN|Dana Bash: CNN
Lester Holt: NBC|Norah O'Donnell: CBS|David Muir: ABC|Gwen Ifill: PBS|Ari Shapiro: NPR|Audie Cornish: NPR|Nina Totenberg: NPR
Terry Gross: Fresh Air|Ira Glass: This American Life|Ezra Klein: Vox|Ronan Farrow|Kara Swisher|Nate Silver|Lisa Ling|Soledad O'Brien
# chef or cookbook author
Ina Garten: Barefoot Contessa|Samin Nosrat: Salt, Fat, Acid, Heat|Jose Andres: World Central Kitchen|Guy Fieri: Flavortown|Alton Brown
Yotam Ottolenghi|David Chang: Momofuku|Gordon Ramsay|Anthony Bourdain|Ree Drummond: The Pioneer Woman|Nigella Lawson|Edna Lewis|Cat Cora
Giada De Laurentiis|Bobby Flay|Rachael Ray|Eric Ripert|Roy Choi|Carla Hall|Kristen Kish|Alison Roman|Nobu Matsuhisa|Lidia Bastianich
# business executive, CEO or founder
Elon Musk: Tesla; SpaceX|Jeff Bezos: Amazon|Tim Cook: Apple|Sundar Pichai: Google|Satya Nadella: Microsoft|Sam Altman: OpenAI|Bob Iger: Disney
Mark Zuckerberg: Meta; Facebook|Sheryl Sandberg: Lean In|Jack Dorsey: Twitter|Sergey Brin: Google|Mary Barra: GM|Indra Nooyi: Pepsi|Jack Ma
# artist or designer
Banksy: street art|Yayoi Kusama: polka dots|Kehinde Wiley: Obama portrait|Amy Sherald: portrait|Kara Walker: silhouettes|Jeff Koons
Zaha Hadid: architect|Maya Lin: architect|Renzo Piano: architect|Anna Sui: fashion|Vera Wang: fashion|Virgil Abloh: fashion|Tory Burch: fashion
Elie Saab: fashion|Jason Wu: fashion|Anna Wintour: Vogue editor|Gigi Hadid: model|Misty Copeland: ballet|Alvin Ailey: choreographer
# scientist
Neil deGrasse Tyson: astrophysicist; Cosmos|Bill Nye: Science Guy|Anthony Fauci: immunologist|Jennifer Doudna: CRISPR|Mae Jemison: astronaut
Ellen Ochoa: astronaut|Katherine Johnson: NASA mathematician|Ada Lovelace: computing pioneer|Grace Hopper: computing pioneer|Vera Rubin: astronomer
`;
