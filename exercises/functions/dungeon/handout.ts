import { explained, type Explained } from "../rule-function";
import { attackDamage, bossBlow, drink, enemyAttack, enemyDamage } from "./functions";
import { fullHp, heal, regenerate } from "./functions";

/** What the descriptions rest on. */
export const SETTING = {
  en: "tier goes from 1 to 12. Tiers 1 to 11 each have a monster, and tier 12 has the boss. hp is the hero's hit points (HP), 200 at most. Your functions draw nothing at random: chance comes to them as an argument, such as draw, a whole number from 1 to 100.",
  fr: "tier est le palier, de 1 à 12. Les paliers 1 à 11 ont chacun un monstre, et le palier 12 a le boss. hp est le nombre de points de vie (PV) du héros, 200 au plus. Tes fonctions ne tirent rien au sort : le hasard leur arrive en argument, comme draw, un entier de 1 à 100.",
};

const FIGHT = { hp: 20, wait: 2, attack: false, defence: true, enemy_hp: 90 };

/** The functions, each with its rules. */
export const FUNCTIONS: readonly Explained[] = [
  explained(
    fullHp,
    { en: "The HP with which an enemy starts", fr: "Les PV de départ d'un ennemi" },
    [
      {
        en: "The first monster has 120 HP, and each one after it has 10 more.",
        fr: "Le premier monstre a 120 PV, et chacun des suivants en a 10 de plus.",
        examples: [
          [1, 120],
          [11, 220],
        ],
      },
      { en: "The boss has 400.", fr: "Le boss en a 400.", examples: [[12, 400]] },
    ],
  ),
  explained(bossBlow, { en: "How the boss's blow falls", fr: "Comment tombe le coup du boss" }, [
    {
      en: 'A draw from 1 to 3 is a fumble: return "fumble".',
      fr: 'Un tirage de 1 à 3 est un échec critique : renvoie "fumble".',
      examples: [[3, "fumble"]],
    },
    {
      en: 'The next 33 numbers are a critical blow: return "critical".',
      fr: 'Les 33 nombres suivants sont un coup critique : renvoie "critical".',
      examples: [
        [4, "critical"],
        [36, "critical"],
      ],
    },
    {
      en: 'All the others are a plain blow: return "hit".',
      fr: 'Tous les autres sont un coup ordinaire : renvoie "hit".',
      examples: [[37, "hit"]],
    },
  ]),
  explained(
    attackDamage,
    { en: "What the hero's attack does", fr: "Ce que fait l'attaque du héros" },
    [
      {
        en: "Return the damage, however few HP the enemy has. It is 100 at base.",
        fr: "Renvoie les dégâts, quels que soient les PV de l'ennemi. Ils sont de 100 à la base.",
        examples: [[1, 0, false, 50, 100]],
      },
      {
        en: "supports is how many times Support was cast. Each adds 10% of the base, and the attack potion (Strength, in the game) adds 50% of the base.",
        fr: "supports est le nombre de Soutiens lancés. Chacun ajoute 10 % de la base, et la potion d'attaque (Force, dans le jeu) ajoute 50 % de la base.",
        examples: [[1, 2, true, 50, 170]],
      },
      {
        en: "The boss dodges if draw is 20 or less: return 0. A monster never dodges.",
        fr: "Le boss esquive si draw vaut 20 ou moins : renvoie 0. Un monstre n'esquive jamais.",
        examples: [
          [12, 0, false, 20, 0],
          [12, 0, false, 21, 100],
          [5, 0, false, 20, 100],
        ],
      },
    ],
  ),
  explained(heal, { en: "What the Heal spell does", fr: "Ce que fait le sort de Soin" }, [
    {
      en: "It gives 60 HP, up to 200, and then has to wait for 3 turns. Return a tuple: the hero's HP, and the new wait.",
      fr: "Il rend 60 PV, jusqu'à 200, puis doit attendre 3 tours. Renvoie un tuple : les PV du héros, et la nouvelle attente.",
      examples: [
        [100, 0, [160, 3]],
        [170, 0, [200, 3]],
      ],
    },
    {
      en: "It is refused if wait is not yet 0, or if the hero has 200 HP: return None.",
      fr: "Il est refusé si wait ne vaut pas encore 0, ou si le héros a 200 PV : renvoie None.",
      examples: [
        [100, 1, null],
        [200, 0, null],
      ],
    },
  ]),
  explained(
    regenerate,
    { en: "The enemy's HP at the end of a turn", fr: "Les PV de l'ennemi à la fin d'un tour" },
    [
      {
        en: "A fight's turns count from 1. At the end of turns 10, 20, 30 and so on, the boss regains 80 HP, up to 400. Return its HP.",
        fr: "Les tours d'un combat se comptent à partir de 1. À la fin des tours 10, 20, 30, etc., le boss regagne 80 PV, jusqu'à 400. Renvoie ses PV.",
        examples: [
          [12, 10, 100, 180],
          [12, 20, 350, 400],
        ],
      },
      {
        en: "On other turns, and for a monster, the HP stay as they are.",
        fr: "Aux autres tours, et pour un monstre, les PV ne changent pas.",
        examples: [
          [12, 15, 100, 100],
          [3, 10, 40, 40],
        ],
      },
    ],
  ),
  explained(
    enemyDamage,
    { en: "What an enemy's blow does", fr: "Ce que fait le coup d'un ennemi" },
    [
      {
        en: "A monster's power is 35, and the boss's 70. Return the damage, which is percent % of that power. percent was drawn from 80 to 120.",
        fr: "La puissance d'un monstre est de 35, celle du boss de 70. Renvoie les dégâts, qui valent percent % de cette puissance. percent a été tiré entre 80 et 120.",
        examples: [
          [1, "hit", 120, false, 42],
          [12, "hit", 100, false, 70],
        ],
      },
      {
        en: 'A "critical" blow does twice as much, and a "fumble" does nothing. A monster\'s blow is always "hit".',
        fr: 'Un coup "critical" fait le double, et un "fumble" ne fait rien. Le coup d\'un monstre est toujours "hit".',
        examples: [
          [12, "critical", 100, false, 140],
          [12, "fumble", 100, false, 0],
        ],
      },
      {
        en: "The defence potion halves the damage.",
        fr: "La potion de défense divise les dégâts par deux.",
        examples: [[12, "hit", 100, true, 35]],
      },
      {
        en: "Round only once, at the end, to the nearest whole number. An exact half may go either way.",
        fr: "N'arrondis qu'une fois, à la fin, à l'entier le plus proche. Un demi exact peut aller d'un côté ou de l'autre.",
        examples: [
          [1, "hit", 82, false, 29],
          [1, "hit", 82, true, 14],
        ],
      },
    ],
  ),
  explained(enemyAttack, { en: "An enemy's whole attack", fr: "Toute l'attaque d'un ennemi" }, [
    {
      en: "The hero loses what enemy_damage says. Return a tuple: the hero's HP, and whether the hero is stunned.",
      fr: "Le héros perd ce que dit enemy_damage. Renvoie un tuple : les PV du héros, et s'il est étourdi.",
      examples: [[1, 200, false, 50, 100, 50, [165, false]]],
    },
    {
      en: "HP never go below 0.",
      fr: "Les PV ne descendent jamais sous 0.",
      examples: [[1, 10, false, 50, 100, 50, [0, false]]],
    },
    {
      en: "The boss's blow comes from draw, as boss_blow says. A monster's is \"hit\", whatever the draw.",
      fr: 'Le coup du boss dépend de draw, comme le dit boss_blow. Celui d\'un monstre est "hit", quel que soit le tirage.',
      examples: [
        [12, 200, false, 10, 100, 50, [60, false]],
        [1, 200, false, 10, 100, 50, [165, false]],
      ],
    },
    {
      en: "The boss stuns if stun_draw is 7 or less, unless it fumbles. A monster never stuns.",
      fr: "Le boss étourdit si stun_draw vaut 7 ou moins, sauf sur un échec critique. Un monstre n'étourdit jamais.",
      examples: [
        [12, 200, false, 50, 100, 7, [130, true]],
        [12, 200, false, 1, 100, 7, [200, false]],
        [1, 200, false, 50, 100, 7, [165, false]],
      ],
    },
  ]),
  explained(drink, { en: "What a potion does", fr: "Ce que fait une potion" }, [
    {
      en: 'fight is a dictionary: the hero\'s HP, the wait of Heal, whether the attack and defence potions are on, and the enemy\'s HP. Return it as the potion leaves it. "full" brings the hero back to 200 HP, and "reset" brings the wait to 0.',
      fr: "fight est un dictionnaire : les PV du héros, l'attente du Soin, si les potions d'attaque et de défense agissent, et les PV de l'ennemi. Renvoie-le tel que la potion le laisse. \"full\" ramène le héros à 200 PV, et \"reset\" ramène l'attente à 0.",
      examples: [
        ["full", FIGHT, 1, { ...FIGHT, hp: 200 }],
        ["reset", FIGHT, 1, { ...FIGHT, wait: 0 }],
      ],
    },
    {
      en: '"attack" and "defence" each set the entry of that name to True.',
      fr: '"attack" et "defence" mettent chacune à True l\'entrée du même nom.',
      examples: [["attack", FIGHT, 1, { ...FIGHT, attack: true }]],
    },
    {
      en: "If one of these four would change nothing, it is refused: return None.",
      fr: "Si l'une de ces quatre potions ne changeait rien, elle est refusée : renvoie None.",
      examples: [["defence", FIGHT, 1, null]],
    },
    {
      en: '"surprise" is never refused, and depends on draw, which here goes from 1 to 4. 1 brings the hero back to 200 HP. 2 sets both "attack" and "defence" to True.',
      fr: '"surprise" n\'est jamais refusée, et dépend de draw, qui va ici de 1 à 4. 1 ramène le héros à 200 PV. 2 met "attack" et "defence" à True.',
      examples: [
        ["surprise", { ...FIGHT, hp: 200 }, 1, { ...FIGHT, hp: 200 }],
        ["surprise", FIGHT, 2, { ...FIGHT, attack: true }],
      ],
    },
    {
      en: "3 takes 100 HP from the enemy, down to 0. 4 takes 30 HP from the hero, but never the last one.",
      fr: "3 retire 100 PV à l'ennemi, sans descendre sous 0. 4 retire 30 PV au héros, mais jamais le dernier.",
      examples: [
        ["surprise", FIGHT, 3, { ...FIGHT, enemy_hp: 0 }],
        ["surprise", FIGHT, 4, { ...FIGHT, hp: 1 }],
      ],
    },
  ]),
];
