import{C as w,E as m,Ea as x,G as g,Ia as S,J as $,M as v,Q as b,e as o,g as d,m as y,za as C}from"./chunk-GSPBV3IH.js";var _=["unknown_match","no_round","unknown_seat","list_changed","bad_message"],A="This browser has no card, so it has no results. If you have played before, your card brings them back.",L=new Intl.DateTimeFormat(void 0,{dateStyle:"medium",timeStyle:"short"});function H(e,{up:t,nav:i,title:s,draw:r,withoutCard:n,whyCard:a=A,wayOn:c,start:h}){let p=()=>o`
<div class="results">
<nav>${e.reply&&i?i(e.reply):[N(t),O(e)]}</nav>
<main class="stack">
<h1 tabindex="-1">${s(e.reply)}</h1>
${e.reply?e.remarks.map(I):d}
${e.reply?r(e.reply):P(e,t,n,a,c)}
<div class="top-bar">
${y(e.asker.connection)}
<div role="status">${M(e)}</div>
</div>
</main>
</div>`,f=!1;return{draw:p,settle:()=>{if(document.title=`${s(e.reply)} · Mastermind`,e.reply&&!f){f=!0;let l=(h==null?void 0:h())??document.querySelector("h1");l==null||l.focus({preventScroll:!0}),l==null||l.scrollIntoView({block:"center"})}},close:()=>e.close()}}function N({label:e,path:t}){return o`<a class="button" href=${t}><span><span aria-hidden="true">← </span>${e}</span></a>`}function O(e){return o`<button @click=${()=>e.showCard("mine")}>My card</button>`}function P(e,t,i,s,r){let{asker:n,refusal:a}=e,c=o`
<button class="primary" @click=${()=>e.showCard("type")}>I have a card</button>`;if(n.server!==null&&n.card===void 0&&!e.givesCard)return o`
${i}
<div class="card">
<p>${s}</p>
${c}
</div>`;if(a){let h=o`<button @click=${()=>e.refresh()}>Try again</button>`;return a.code==="bad_card"?h=c:_.includes(a.code)&&(h=o`<a class="button" href=${t.path}>Choose from the list</a>`),o`
<div class="card">
<p class="bad" role="alert">${a.message}</p>
${(r==null?void 0:r(a))??h}
</div>`}return o`<p class="muted">Looking…</p>`}function M(e){if(e.notice===null)return d;let t=o`<button class="small" @click=${()=>e.notify(null)}>OK</button>`;return o`
<div class="card">${I(e.notice)}${e.isWorking?d:t}</div>`}function I({text:e,tone:t}){return o`<p class=${t}>${e}</p>`}function J(e){return L.format(e*1e3)}function U(e,t,i){let s=async n=>{var a;((a=await e.press(n))==null?void 0:a.length)===0&&(i==null||i())},r=t.map(n=>o`
<button class=${n.warning?"danger":""} @click=${()=>s(n)}>
${n.label}
</button>`);return t.length>0?o`<div class="buttons">${r}</div>`:d}function B(e,t,i){var r;let s=i.map(({place:n,name:a,figures:c,color:h,members:p=""})=>o`
<tr>
<td>${n||"–"}</td>
<th scope="row">${x({name:a,color:h})}${S(p)}</th>
${c.map(f=>o`<td>${f}</td>`)}
</tr>`);return o`
<div class="places" role="group" aria-label=${e} tabindex="0">
<table>
<thead>
<tr>
<th scope="col"><span aria-hidden="true">#</span><span class="unseen">Place</span></th>
<th scope="col">${(r=i[0])!=null&&r.color?"Team":"Player"}</th>
${t.map(n=>o`<th scope="col">${n}</th>`)}
</tr>
</thead>
<tbody>${s}</tbody>
</table>
</div>`}var R="/my/matches",k={text:"Working on it…",tone:"plain"},T=class{reply=null;refusal=null;notice=null;remarks=[];choices=new URLSearchParams(location.search);isClosed=!1;listeners=new w;#e;#t=!1;#i=!1;#s=!1;#r;#n;constructor(t,i,s={}){let{changesOften:r=!1,givesCard:n=!1,afterCardChange:a=R}=s;this.app=t,this.redraw=s.redraw??(()=>t.redraw()),this.givesCard=n,this.#n=a,this.#r=i,this.asker=new g({opened:()=>this.#c(r),failed:this.redraw}),this.listeners.add(window,"close",()=>this.#a(),{capture:!0}),this.listeners.add(window,"storage",()=>this.#o())}close(){this.isClosed=!0,this.listeners.removeAll(),this.asker.connection.stop()}get isWorking(){return this.notice===k}chosenNumber(t){return Math.max(parseInt(this.choices.get(t)??"")||1,1)}choose(t){for(let[i,s]of Object.entries(t))s?this.choices.set(i,s):this.choices.delete(i);this.#a(),this.redraw()}#a(){history.replaceState(history.state,"",W(location.pathname,this.choices))}refreshQuietly(){!this.#i&&!this.isWorking&&this.asker.connection.isOpen&&this.refresh(this.notice)}async refresh(t=k){let{card:i}=this.asker;if(this.#t=!1,i!==this.#e&&(this.#e=i,this.reply=null),this.refusal=null,this.notice=this.reply&&t,this.redraw(),i===void 0&&!this.givesCard||this.#i)return;let s=this.#r();this.#i=!0;let{replies:r,refusal:n}=await(i===void 0||this.givesCard?this.asker.askAsMe(s):this.asker.ask(s,i));if(this.#i=!1,!this.isClosed){if(i!==this.asker.card||JSON.stringify(s)!==JSON.stringify(this.#r())){await this.refresh();return}this.isWorking&&!this.#s&&(this.notice=null),n!==m&&(this.reply=r.find(a=>!u(a))??null,this.remarks=r.filter(u),this.refusal=n,this.#t=n===null),b(this.redraw)}}async press(t){let i=this.#e;if(i===void 0||this.isWorking||t.warning&&!await C(t)||i!==this.#e)return null;this.notify(k),this.#s=!0;let{replies:s,refusal:r}=await this.asker.ask(t.command,i);if(this.#s=!1,this.isClosed)return null;let n=s.filter(u).map(({text:c})=>c),a=(r==null?void 0:r.message)??n.join(" ");return this.notify(a?{text:a,tone:r?"bad":"plain"}:null),r===m&&(this.#t=!1),s.filter(({type:c})=>c==="file").forEach($),r?null:s.filter(c=>!u(c))}async showCard(t){await v(t,{onChange:()=>this.app.giveWayTo(this.#n)}),this.redraw()}notify(t){this.notice=t,this.redraw()}#o(){this.asker.card!==this.#e&&this.refresh()}#c(t){this.reply!==null&&this.app.reloadIfStale(),t||!this.#t||this.asker.card!==this.#e?this.refresh():this.notify(null)}};function u({type:e}){return e==="remark"}function W(e,t){let i=t.toString();return i?`${e}?${i}`:e}export{H as a,N as b,O as c,M as d,I as e,J as f,U as g,B as h,R as i,T as j,W as k};
