import{a as R,b as T}from"./chunk-EP4KVU6C.js";import{a as C,b as F,c as S}from"./chunk-CZQKA4VE.js";import{b as O,f as _,g as L,k as N}from"./chunk-H4JX5TAR.js";import{A as g,Ka as k,Na as w,Ya as P,Za as v,c as f,e as r,ea as y,g as u,ka as $,l,ma as z,p as m,pa as b}from"./chunk-YTMG2MSN.js";var p=class{game=null;described=null;mistake="";notice=null;draft=new w(null);isSending=!1;showsRules=!1;#i="";#n=f();#o=!1;#t;#e;constructor(t){this.#t=t;let{choices:s}=t;this.#e=K(s.get("puzzle")??s.get("like")),this.isPuzzle=s.has("puzzle")||this.#e.type==="puzzle",this.level=this.#e.level??"easy",this.isPicked=!!this.#e.seed}get isComposing(){return!this.isPuzzle&&this.described!==null}get#s(){var i;let t=(i=this.game)==null?void 0:i.form,s=(t==null?void 0:t.rules)??this.#e.rules;return this.isPuzzle?this.isPicked?{...this.#e,type:"puzzle"}:{type:"puzzle",rules:s,level:this.level}:{type:"code",rules:s,hard:!!((t==null?void 0:t.settings.hard)??this.#e.hard)}}choose(t){Object.assign(this,t),this.notify(null)}edit(t){t(this.draft),this.notify(null)}notify(t){this.notice=t,this.#t.app.redraw()}follow(){this.#t.reply!==null&&this.#t.asker.connection.isOpen&&(this.#l(),this.#r())}async send(t,s){let{app:i,asker:n}=this.#t,o=!this.isPuzzle&&!s;if(this.isSending||this.described===null)return;if(o&&!this.draft.isFull){this.notify(this.draft.reminderToFill);return}let a=o?{...this.#s,code:this.draft.code}:this.#s,c={type:"make_challenge",name:t,tasks:[a],key:this.#n(a)};this.isSending=!0,this.notify(null);let{replies:d,refusal:h}=await n.ask(c,n.card??"");this.isSending=!1,h?this.notify({text:h.message,tone:"bad"}):this.#t.isClosed||(m.remember("name",t),i.go(`/c/${d[0].challenge}`))}async#l(){if(!(this.showsRules||this.isPuzzle&&!this.isPicked)||this.game!==null||this.#o)return;this.#o=!0;let s=await C();if(this.#o=!1,s){let{rules:i,hard:n=!1}=this.#e,o={sheet:i??{},settings:{hard:n}};this.game={catalog:s,form:new S(s,()=>this.notify(null),o)},this.#t.app.redraw()}}async#r(){let{app:t,asker:s}=this.#t,i=JSON.stringify(this.#s);if(i===this.#i)return;this.#i=i;let{replies:n,refusal:o}=await s.ask({type:"describe_task",task:this.#s},s.card??"");if(o===g){this.#i="";return}this.mistake=(o==null?void 0:o.message)??"",o||this.#a(n[0]),y(()=>t.redraw())}#a(t){let{pegs:s,symbols:i}=t.rules,n=o=>i.find(({symbol:a})=>a===this.draft.pegs[o]);this.draft.pegs=Array.from({length:s},(o,a)=>{var c;return((c=n(a))==null?void 0:c.symbol)??""}),this.described=t}};function K(e){try{return{...JSON.parse(e??"")}}catch{return{}}}var x=["guesses","hard"];function rt(e){let t=new N(e,()=>({type:"list_challenges"}),{changesOften:!0,givesCard:!0,afterCardChange:location.pathname+location.search}),s=new p(t),i=O(t,{up:{label:l.tr("Front page"),path:"/"},title:()=>l.tr("Challenge a friend"),draw:o=>r`<div class="challenge halves">${A(s)}${E(o)}</div>`});return t.listeners.add(window,"keydown",o=>B(s,o)),{...i,settle:()=>{var o;(o=i.settle)==null||o.call(i),s.follow()}}}function B(e,t){let s=t.target.closest("select, dialog"),i=t.key==="Enter"&&t.target.closest("summary");e.described&&P(t)&&!s&&!i&&v(e,e.described.rules,t)}function A(e){let{isPuzzle:t,described:s,mistake:i,notice:n}=e,o=d=>{var h;d.preventDefault(),e.send(T(d),((h=d.submitter)==null?void 0:h.dataset.action)==="computer-picks")};if(s===null&&!i)return r`<p class="muted">${l.tr("Looking…")}</p>`;let a=(n==null?void 0:n.text)||i,c=r`
<button data-action="computer-picks" ?data-unready=${e.isSending}>
${l.tr("Let the computer pick the code")}
</button>`;return r`
<section class="card" aria-label=${l.tr("A new challenge")}>
<div class="kinds">
<button aria-pressed=${!t} @click=${()=>e.choose({isPuzzle:!1})}>
${l.tr("Hide a code")}
</button>
<button aria-pressed=${t} @click=${()=>e.choose({isPuzzle:!0})}>
${l.tr("Pick a puzzle")}
</button>
</div>
<p class="help">${s==null?void 0:s.description}</p>
${t?M(e):s&&D(e,s.rules)}
<form class="stack" @submit=${o}>
${t&&e.isPicked?u:j(e)}
${R()}
${a?r`<p class="bad" role="alert">${a}</p>`:u}
<button class="primary" data-enter ?data-unready=${e.isSending}>
${e.isSending?l.tr("Making the link…"):l.tr("Make the link")}
</button>
${t?u:c}
</form>
</section>`}function D(e,t){let s=(i,n)=>$(t,i,{onClick:()=>e.edit(o=>o.takeBack(n))});return r`
<div class="secret own-code" role="group" aria-label=${l.tr("Your code")} .style=${b(t)}>
${z(t,e.draft.pegs,s)}
<button class="small" data-harmless @click=${()=>e.edit(i=>i.takeBackLast())}>
${l.trc("a button: take back a peg","Delete")}
</button>
</div>
${k(e,t)}`}function M(e){var t,s;if(!e.isPicked){let i=((t=e.game)==null?void 0:t.catalog.puzzle_levels)??[];return F(l.tr("Level"),i,e.level,n=>e.choose({level:n}))}return r`
<p>
<strong>${l.tr("They get the puzzle that you picked.")}</strong>
<span class="help">${(s=e.described)==null?void 0:s.title}</span>
</p>
<button @click=${()=>e.choose({isPicked:!1})}>${l.tr("Send a new puzzle instead")}</button>`}function j(e){let{game:t,isPuzzle:s}=e,i=t==null?void 0:t.catalog.fields.filter(({scope:n,key:o})=>n==="game"&&!(s&&x.includes(o)));return r`
<details @toggle=${()=>e.choose({showsRules:!0})}>
<summary>${l.tr("Change the rules")}</summary>
<div class="stack">${t==null?void 0:t.form.draw(i??[])}</div>
</details>`}function E({challenges:e,notes:t}){let s=r`<p class="muted">${l.tr("None yet. Those that you send or play are listed here.")}</p>`;return r`
<section class="card" aria-labelledby="challenges-title">
<h2 id="challenges-title">${l.tr("Your challenges")}</h2>
${e.length>0?r`<ul class="lines">${e.map(G)}</ul>`:s}
<div class="notes">${t.map(_)}</div>
</section>`}function G({challenge:e,at:t,title:s,summary:i}){return r`
<li>
<a href="/c/${e}" data-subject=${e}>
<strong>${s}</strong>
<span>${L(t)}</span>
<small class="muted">${i}</small>
</a>
</li>`}export{rt as openNewChallenge};
