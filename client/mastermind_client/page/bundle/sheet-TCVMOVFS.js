import{b as l,ba as $,ca as m,d as n,da as c,i as f,j as g,k as b}from"./chunk-NV5V7NIO.js";var u=class{#s=["",""];#i;#e;#t;constructor(s,t){this.#i=s,this.#t=t,this.#e=new c(s,t)}submit(s){let[t="",...e]=this.#s.filter(a=>a.trim()),{rules:i,settings:o}=this.#e;s.open({name:t,others:e,role:"breaker",rules:i,settings:{...o,local:!0}})}draw(){let{fields:s,local_fields:t}=this.#i;return l`
<p class="help">Share this device, and take turns to make a code.</p>
<div class="fields">${this.#s.map((e,i)=>this.#l(e,i))}</div>
<details>
<summary>Change the game</summary>
<div class="stack">${this.#e.draw(s.filter(({key:e})=>t.includes(e)))}</div>
</details>`}#l(s,t){let e=this.#s,i=o=>{e[t]=o.target.value,!e.includes("")&&e.length<this.#i.most_local_players&&e.push(""),this.#t()};return l`
<label class="field">Player ${t+1}
<input autocomplete="off" dir="auto" .value=${s} @input=${i}>
</label>`}};var w="breaker",d=class{#s=b.recall("name")??"";#i="";#e=null;#t;#l;#o;#r;constructor(s,t){this.#l=s,this.#r=t,this.#o=new c(s,t);let{recipes:e}=s,i=e.find(({role:o,settings:a})=>o===w&&!a.mode);this.#t=i??e[0],this.#o.startFrom(this.#t.settings)}submit(s){let{rules:t,settings:e}=this.#o,i=this.#i||void 0;s.open({name:this.#s,role:this.#n,password:i,rules:t,settings:e})}draw(){let s=this.#e!==null||this.#o.hasChanges;return l`
<label class="field">Name
<input required autocomplete="nickname" dir="auto" .value=${this.#s}
@input=${t=>this.#s=t.target.value}>
</label>
${v("Who is playing?",this.#l.recipes,this.#t,t=>this.#c(t))}
${this.#m()}
<details ?open=${this.#t.opens_form||s}>
<summary>Rules and settings</summary>
<div class="stack">${this.#u()}</div>
</details>`}get#a(){let s=this.#o.mode==="duel";return this.#l.roles.filter(({value:t})=>!s||t!=="maker")}get#n(){var t;let s=this.#e??this.#t.role;return((t=this.#a.find(({value:e})=>e===s))==null?void 0:t.value)??w}get#h(){var s;return(s=this.#t.rule_sets)==null?void 0:s.choices.find(({value:t})=>t===this.#o.rules.preset)}#c(s){this.#h&&this.#o.choosePreset(this.#l.presets[0].name),this.#t=s,this.#o.startFrom(s.settings),this.#r()}#m(){if(!this.#t.rule_sets)return n;let{question:s,choices:t}=this.#t.rule_sets;return v(s,t,this.#h,({value:e})=>this.#o.choosePreset(e))}#u(){let s=this.#l.fields.filter(({flag:e})=>e!==""),t=l`
<label class="field">Password
<input type="password" autocomplete="new-password" placeholder="none" .value=${this.#i}
@input=${e=>this.#i=e.target.value}>
</label>`;return l`
${m("Your role",this.#a,this.#n,e=>{this.#e=e,this.#r()})}
${this.#o.draw(s,t)}`}};function v(h,s,t,e){let i=s.map(o=>l`
<label class="switch" ?data-chosen=${o===t}>
<input type="radio" name=${h} .checked=${o===t}
@change=${()=>e(o)}>
<span>${o.label} <small class="help">${o.description}</small></span>
</label>`);return l`<fieldset class="recipes"><legend>${h}</legend>${i}</fieldset>`}var p=class{#s="breaker";#i="normal";#e=!1;#t;#l;#o;constructor(s,t){this.#t=s,this.#o=t,this.#l=new c(s,t)}submit(s){let{rules:t}=this.#l,e=this.#r.map(({key:r})=>r),i=Object.entries(this.#l.settings).filter(([r])=>e.includes(r)),o=Object.fromEntries(i),a=this.#a?this.#i:void 0;s.playComputer({role:this.#s,rules:t,settings:o},a)}draw(){let s=this.#t,t=s.roles.filter(({value:r})=>r!=="spectator"),e=m("Your role",t,this.#s,r=>{this.#s=r,this.#o()}),i=m("The computer's level",s.levels,this.#i,r=>{this.#i=r,this.#o()}),o=()=>{this.#e=!this.#e,this.#o()},a=l`
<label class="switch">
<input type="checkbox" .checked=${this.#e} @change=${o}>
<span>${s.rival.label} <small class="help">${s.rival.description}</small></span>
</label>`;return l`
${e}
${this.#s==="breaker"?a:n}
${this.#a?i:n}
${this.#l.draw(this.#r)}`}get#r(){let s=this.#a?["room","solo"]:["room"];return this.#t.fields.filter(({scope:t})=>!s.includes(t))}get#a(){return this.#s==="maker"||this.#e}};var y={solo:{title:"Choose the game",button:"Play the computer"},local:{title:"Pass and play",button:"Pass and play"},room:{title:"Open a room",button:"Open a room"}},R=2e3,k=class{#s=null;#i=null;#e;constructor(s){this.#e=s}show(s){if(this.#s)return;let t=new f("new-game");this.#s={kind:s,dialog:t},t.closed.then(()=>{this.#s=null,this.#e.giveUp()}),this.redraw(),this.#t()}get isShown(){return this.#s!==null}close(){var s;(s=this.#s)==null||s.dialog.close()}redraw(){var r;if(this.#s===null)return;let s=this.#e,{kind:t,dialog:e}=this.#s,i=(r=this.#i)==null?void 0:r[t],a=l`
<form class="sheet-body" @submit=${F=>{F.preventDefault(),i==null||i.submit(s)}}>
${(i==null?void 0:i.draw())??l`<p class="muted">Asking the server…</p>`}
<div class="form-foot">
${g(s.connection)}
${s.problem?l`<p class="bad" role="alert">${s.problem}</p>`:n}
<button class="primary" ?disabled=${!i||s.opening!==null}>${y[t].button}</button>
</div>
</form>`;e.show(y[t].title,a)}async#t(){let s=()=>this.redraw();for(;this.#s&&this.#i===null;){let t=await $();t?(this.#i??={solo:new p(t,s),local:new u(t,s),room:new d(t,s)},s()):await new Promise(e=>setTimeout(e,R))}}};export{k as NewGameSheet};
