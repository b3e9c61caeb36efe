import{a as w}from"./chunk-4LZRB2CM.js";import{a as g,b as d,c as m}from"./chunk-CZQKA4VE.js";import{E as b,e as l,g as h,l as i,n as f}from"./chunk-YTMG2MSN.js";var c=class{#t=["",""];#e;#s;#o;constructor(t,s){this.#e=t,this.#o=s,this.#s=new m(t,s)}submit(t){let[s="",...e]=this.#t.filter(a=>a.trim()),{rules:o,settings:n}=this.#s;t.open({name:s,others:e,role:"breaker",rules:o,settings:{...n,local:!0}})}draw(){let{fields:t,local_fields:s}=this.#e;return l`
<p class="help">${i.tr("Share this device, and take turns to make a code.")}</p>
<div class="fields">${this.#t.map((e,o)=>this.#i(e,o))}</div>
<details>
<summary>${i.tr("Change the game")}</summary>
<div class="stack">${this.#s.draw(t.filter(({key:e})=>s.includes(e)))}</div>
</details>`}#i(t,s){let e=this.#t,o=n=>{e[s]=n.target.value,!e.includes("")&&e.length<this.#e.most_local_players&&e.push(""),this.#o()};return l`
<label class="field">${i.tr("Player {number}",{number:s+1})}
<input autocomplete="off" dir="auto" .value=${t} @input=${o}>
</label>`}};var u=class{#t="breaker";#e="normal";#s=!1;#o;#i;#r;constructor(t,s){this.#o=t,this.#r=s,this.#i=new m(t,s)}submit(t){let{rules:s}=this.#i,e=this.#n.map(({key:r})=>r),o=Object.entries(this.#i.settings).filter(([r])=>e.includes(r)),n=Object.fromEntries(o),a=this.#l?this.#e:void 0;t.playComputer({role:this.#t,rules:s,settings:n},a)}draw(){let t=this.#o,s=t.roles.filter(({value:r})=>r!=="spectator"),e=d(i.tr("Your role"),s,this.#t,r=>{this.#t=r,this.#r()}),o=d(i.tr("The computer's level"),t.levels,this.#e,r=>{this.#e=r,this.#r()}),n=()=>{this.#s=!this.#s,this.#r()},a=l`
<label class="switch">
<input type="checkbox" .checked=${this.#s} @change=${n}>
<span>${t.rival.label} <small class="help">${t.rival.description}</small></span>
</label>`;return l`
${e}
${this.#t==="breaker"?a:h}
${this.#l?o:h}
${this.#i.draw(this.#n)}`}get#n(){let t=this.#l?["room","solo"]:["room"];return this.#o.fields.filter(({scope:s})=>!t.includes(s))}get#l(){return this.#t==="maker"||this.#s}};var v={solo:{title:i.tr("Choose the game"),button:i.tr("Play the computer")},local:{title:i.tr("Pass and play"),button:i.tr("Pass and play")},room:{title:i.tr("Open a room"),button:i.tr("Open a room")}},y=2e3,$=class{#t=null;#e=null;#s;constructor(t){this.#s=t}show(t){if(this.#t)return;let s=new f("new-game");this.#t={kind:t,dialog:s},s.closed.then(()=>{this.#t=null,this.#s.giveUp()}),this.redraw(),this.#o()}get isShown(){return this.#t!==null}close(){var t;(t=this.#t)==null||t.dialog.close()}redraw(){var r;if(this.#t===null)return;let t=this.#s,{kind:s,dialog:e}=this.#t,o=(r=this.#e)==null?void 0:r[s],a=l`
<form class="sheet-body" @submit=${k=>{k.preventDefault(),o==null||o.submit(t)}}>
${(o==null?void 0:o.draw())??l`<p class="muted">${i.tr("Asking the server…")}</p>`}
<div class="form-foot">
${b(t.connection)}
${t.problem?l`<p class="bad" role="alert">${t.problem}</p>`:h}
<button class="primary" ?disabled=${!o||t.opening!==null}>${v[s].button}</button>
</div>
</form>`;e.show(v[s].title,a)}async#o(){let t=()=>this.redraw();for(;this.#t&&this.#e===null;){let s=await g();s?(this.#e??={solo:new u(s,t),local:new c(s,t),room:new w(s,t)},t()):await new Promise(e=>setTimeout(e,y))}}};export{$ as NewGameSheet};
