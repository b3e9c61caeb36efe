import{a as N,b as _}from"./chunk-OKA4VXTU.js";import{a as F,b as S,c as O,g as L}from"./chunk-FINKEDWE.js";import"./chunk-YCPXC7AR.js";import{Z as b,_ as w,b as a,ba as z,d as h,h as p,ia as $,k as f,ma as v,na as P,oa as C,r as m,u as g,v as y,y as k}from"./chunk-7L4UU7AC.js";var u=class{game=null;described=null;mistake="";notice=null;draft=new z(null);isSending=!1;showsRules=!1;#i="";#o={task:"",key:""};#n=!1;#t;#e;constructor(t){this.#t=t;let{choices:e}=t;this.#e=R(e.get("puzzle")??e.get("like")),this.isPuzzle=e.has("puzzle")||this.#e.type==="puzzle",this.level=this.#e.level??"easy",this.isPicked=!!this.#e.seed}get isComposing(){return!this.isPuzzle&&this.described!==null}get#s(){var i;let t=(i=this.game)==null?void 0:i.form,e=(t==null?void 0:t.rules)??this.#e.rules;return this.isPuzzle?this.isPicked?{...this.#e,type:"puzzle"}:{type:"puzzle",rules:e,level:this.level}:{type:"code",rules:e,hard:!!((t==null?void 0:t.settings.hard)??this.#e.hard)}}choose(t){Object.assign(this,t),this.notify(null)}edit(t){t(this.draft),this.notify(null)}notify(t){this.notice=t,this.#t.app.redraw()}follow(){this.#t.reply!==null&&this.#t.asker.connection.isOpen&&(this.#l(),this.#r())}async send(t,e){let{app:i,asker:n}=this.#t,o=!this.isPuzzle&&!e;if(this.isSending||this.described===null)return;if(o&&!this.draft.isFull){this.notify(this.draft.reminderToFill);return}let l=o?{...this.#s,code:this.draft.code}:this.#s,r={type:"make_challenge",name:t,tasks:[l],key:this.#a(l)};this.isSending=!0,this.notify(null);let{replies:c,refusal:d}=await n.ask(r,n.card??"");this.isSending=!1,d?this.notify({text:d.message,tone:"bad"}):this.#t.isClosed||(p.remember("name",t),i.go(`/c/${c[0].challenge}`))}#a(t){let e=JSON.stringify(t);return e!==this.#o.task&&(this.#o={task:e,key:crypto.getRandomValues(new Uint32Array(3)).join("-")}),this.#o.key}async#l(){if(!(this.showsRules||this.isPuzzle&&!this.isPicked)||this.game!==null||this.#n)return;this.#n=!0;let e=await v();if(this.#n=!1,e){let{rules:i,hard:n=!1}=this.#e,o={sheet:i??{},settings:{hard:n}};this.game={catalog:e,form:new C(e,()=>this.notify(null),o)},this.#t.app.redraw()}}async#r(){let{app:t,asker:e}=this.#t,i=JSON.stringify(this.#s);if(i===this.#i)return;this.#i=i;let{replies:n,refusal:o}=await e.ask({type:"describe_task",task:this.#s},e.card??"");if(o===f){this.#i="";return}this.mistake=(o==null?void 0:o.message)??"",o||this.#c(n[0]),m(()=>t.redraw())}#c(t){let{pegs:e,symbols:i}=t.rules,n=o=>i.find(({symbol:l})=>l===this.draft.pegs[o]);this.draft.pegs=Array.from({length:e},(o,l)=>{var r;return((r=n(l))==null?void 0:r.symbol)??""}),this.described=t}};function R(s){try{return{...JSON.parse(s??"")}}catch{return{}}}var T=["guesses","hard"],E=[{value:"easy",label:"Easy",description:"You need look at only one row at a time."},{value:"medium",label:"Medium",description:"You have to compare two rows."},{value:"hard",label:"Hard",description:"You have to suppose something, and see where it leads."}];function ot(s){let t=new L(s,()=>({type:"list_challenges"}),{changesOften:!0,givesCard:!0,afterCardChange:location.pathname+location.search}),e=new u(t),i=F(t,{up:{label:"Front page",path:"/"},title:()=>"Challenge a friend",draw:o=>a`<div class="challenge halves">${j(e)}${K(o)}</div>`});return t.listeners.add(window,"keydown",o=>Y(e,o)),{...i,settle:()=>{var o;(o=i.settle)==null||o.call(i),e.follow()}}}function Y(s,t){let e=t.target.closest("select, dialog"),i=t.key==="Enter"&&t.target.closest("summary");s.described&&b(t)&&!e&&!i&&w(s,s.described.rules,t)}function j(s){let{isPuzzle:t,described:e,mistake:i,notice:n}=s,o=c=>{var d;c.preventDefault(),s.send(_(c),((d=c.submitter)==null?void 0:d.dataset.action)==="computer-picks")};if(e===null&&!i)return a`<p class="muted">Looking…</p>`;let l=(n==null?void 0:n.text)||i,r=a`
<button data-action="computer-picks" ?data-unready=${s.isSending}>Let the computer pick the code</button>`;return a`
<section class="card" aria-label="A new challenge">
<div class="kinds">
<button aria-pressed=${!t} @click=${()=>s.choose({isPuzzle:!1})}>Hide a code</button>
<button aria-pressed=${t} @click=${()=>s.choose({isPuzzle:!0})}>Pick a puzzle</button>
</div>
<p class="help">${e==null?void 0:e.description}</p>
${t?A(s):e&&x(s,e.rules)}
<form class="stack" @submit=${o}>
${t&&s.isPicked?h:B(s)}
${N()}
${l?a`<p class="bad" role="alert">${l}</p>`:h}
<button class="primary" data-enter ?data-unready=${s.isSending}>
${s.isSending?"Making the link\u2026":"Make the link"}
</button>
${t?h:r}
</form>
</section>`}function x(s,t){let e=(i,n)=>g(t,i,{onClick:()=>s.edit(o=>o.takeBack(n))});return a`
<div class="secret own-code" role="group" aria-label="Your code" .style=${k(t)}>
${y(t,s.draft.pegs,e)}
<button class="small" data-harmless @click=${()=>s.edit(i=>i.takeBackLast())}>Delete</button>
</div>
${$(s,t)}`}function A(s){var t;return s.isPicked?a`
<p><strong>They get the puzzle that you picked.</strong> <span class="help">${(t=s.described)==null?void 0:t.title}</span></p>
<button @click=${()=>s.choose({isPicked:!1})}>Send a new puzzle instead</button>`:P("Level",E,s.level,e=>s.choose({level:e}))}function B(s){let{game:t,isPuzzle:e}=s,i=t==null?void 0:t.catalog.fields.filter(({scope:n,key:o})=>n==="game"&&!(e&&T.includes(o)));return a`
<details @toggle=${()=>s.choose({showsRules:!0})}>
<summary>Change the rules</summary>
<div class="stack">${t==null?void 0:t.form.draw(i??[])}</div>
</details>`}function K({challenges:s,notes:t}){let e=a`<p class="muted">None yet. Those that you send or play are listed here.</p>`;return a`
<section class="card" aria-labelledby="challenges-title">
<h2 id="challenges-title">Your challenges</h2>
${s.length>0?a`<ul class="lines">${s.map(M)}</ul>`:e}
<div class="notes">${t.map(S)}</div>
</section>`}function M({challenge:s,at:t,title:e,summary:i}){return a`
<li>
<a href="/c/${s}" data-subject=${s}>
<strong>${e}</strong>
<span>${O(t)}</span>
<small class="muted">${i}</small>
</a>
</li>`}export{ot as openNewChallenge};
