import{a as g}from"./chunk-EJMTK3SY.js";import{e as l,g as a,ka as b,l as p,la as u,m as f,ma as h}from"./chunk-GSPBV3IH.js";var c=class{#t=["",""];#e;#s;#o;constructor(t,s){this.#e=t,this.#o=s,this.#s=new h(t,s)}submit(t){let[s="",...e]=this.#t.filter(n=>n.trim()),{rules:o,settings:r}=this.#s;t.open({name:s,others:e,role:"breaker",rules:o,settings:{...r,local:!0}})}draw(){let{fields:t,local_fields:s}=this.#e;return l`
<p class="help">Share this device, and take turns to make a code.</p>
<div class="fields">${this.#t.map((e,o)=>this.#i(e,o))}</div>
<details>
<summary>Change the game</summary>
<div class="stack">${this.#s.draw(t.filter(({key:e})=>s.includes(e)))}</div>
</details>`}#i(t,s){let e=this.#t,o=r=>{e[s]=r.target.value,!e.includes("")&&e.length<this.#e.most_local_players&&e.push(""),this.#o()};return l`
<label class="field">Player ${s+1}
<input autocomplete="off" dir="auto" .value=${t} @input=${o}>
</label>`}};var m=class{#t="breaker";#e="normal";#s=!1;#o;#i;#l;constructor(t,s){this.#o=t,this.#l=s,this.#i=new h(t,s)}submit(t){let{rules:s}=this.#i,e=this.#n.map(({key:i})=>i),o=Object.entries(this.#i.settings).filter(([i])=>e.includes(i)),r=Object.fromEntries(o),n=this.#r?this.#e:void 0;t.playComputer({role:this.#t,rules:s,settings:r},n)}draw(){let t=this.#o,s=t.roles.filter(({value:i})=>i!=="spectator"),e=u("Your role",s,this.#t,i=>{this.#t=i,this.#l()}),o=u("The computer's level",t.levels,this.#e,i=>{this.#e=i,this.#l()}),r=()=>{this.#s=!this.#s,this.#l()},n=l`
<label class="switch">
<input type="checkbox" .checked=${this.#s} @change=${r}>
<span>${t.rival.label} <small class="help">${t.rival.description}</small></span>
</label>`;return l`
${e}
${this.#t==="breaker"?n:a}
${this.#r?o:a}
${this.#i.draw(this.#n)}`}get#n(){let t=this.#r?["room","solo"]:["room"];return this.#o.fields.filter(({scope:s})=>!t.includes(s))}get#r(){return this.#t==="maker"||this.#s}};var v={solo:{title:"Choose the game",button:"Play the computer"},local:{title:"Pass and play",button:"Pass and play"},room:{title:"Open a room",button:"Open a room"}},k=2e3,w=class{#t=null;#e=null;#s;constructor(t){this.#s=t}show(t){if(this.#t)return;let s=new p("new-game");this.#t={kind:t,dialog:s},s.closed.then(()=>{this.#t=null,this.#s.giveUp()}),this.redraw(),this.#o()}get isShown(){return this.#t!==null}close(){var t;(t=this.#t)==null||t.dialog.close()}redraw(){var i;if(this.#t===null)return;let t=this.#s,{kind:s,dialog:e}=this.#t,o=(i=this.#e)==null?void 0:i[s],n=l`
<form class="sheet-body" @submit=${$=>{$.preventDefault(),o==null||o.submit(t)}}>
${(o==null?void 0:o.draw())??l`<p class="muted">Asking the server…</p>`}
<div class="form-foot">
${f(t.connection)}
${t.problem?l`<p class="bad" role="alert">${t.problem}</p>`:a}
<button class="primary" ?disabled=${!o||t.opening!==null}>${v[s].button}</button>
</div>
</form>`;e.show(v[s].title,n)}async#o(){let t=()=>this.redraw();for(;this.#t&&this.#e===null;){let s=await b();s?(this.#e??={solo:new m(s,t),local:new c(s,t),room:new g(s,t)},t()):await new Promise(e=>setTimeout(e,k))}}};export{w as NewGameSheet};
